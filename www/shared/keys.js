/** Runs the action for a key, and leaves the browser's shortcuts alone. @param {KeyboardEvent} event @param {Record<string, () => void>} keys */
export function handleKey(event, keys) {
  const action = keys[event.key];
  if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
}
