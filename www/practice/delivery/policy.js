// Tells when the site's Content Security Policy has blocked something of ours, in the page or a worker.

export const POLICY = "this site's Content Security Policy";
const NEEDED = /^(script-src|worker-src|child-src|connect-src|require-trusted-types-for)/;

let blocked = "";
addEventListener("securitypolicyviolation", ({ disposition, effectiveDirective, blockedURI }) => {
  // The host's own scripts may be blocked too, and are no concern of ours.
  const ours = /^(blob|wasm-eval|trusted-types)/.test(blockedURI) || blockedURI.startsWith(origin);
  if (disposition === "enforce" && ours && NEEDED.test(effectiveDirective))
    blocked = `${POLICY} blocks ${blockedURI} (${effectiveDirective})`;
});

/**
 * What the policy has blocked, or else the error's own message.
 *
 * @param {unknown} error
 */
export async function causeOf(error) {
  // The browser reports a violation a little after the failure that it causes.
  await new Promise((resolve) => setTimeout(resolve, 100));
  return blocked || String(/** @type {Error} */ (error)?.message ?? error);
}
