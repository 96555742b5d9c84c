/** Short, and all but surely different for another text. It is Java's `hashCode`, in hexadecimal. */
export function fingerprint(text: string) {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash, 31) + text.charCodeAt(at);
  return (hash >>> 0).toString(16);
}
