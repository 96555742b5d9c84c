// Tells when the site's Content Security Policy has blocked something of ours, in the page, the
// sealed frame or a worker.

export const POLICY = "this site's Content Security Policy";
export const OWNER_MUST_ALLOW = "Only its owner can allow that.";
/** What running code needs. The host's own scripts may be blocked too, and are no concern of ours. */
const NEEDED = /^(blob\S* \((script|worker|child)-src|wasm-eval|trusted-types-sink)/;

/** Such as "blob (worker-src)". */
const violations = new Set<string>();
addEventListener("securitypolicyviolation", ({ disposition, effectiveDirective, blockedURI }) => {
  if (disposition === "enforce") violations.add(`${blockedURI} (${effectiveDirective})`);
});

async function findViolation(isCause: (violation: string) => boolean) {
  // The browser reports a violation a little after the failure that it causes.
  await new Promise((resolve) => setTimeout(resolve, 100));
  const violation = [...violations].find(isCause);
  return violation && `${POLICY} blocks ${violation}`;
}

/** Says so, if the policy is why a fetch failed. Of another origin, a browser may report only that. */
export const blockedByPolicy = (url: string) =>
  findViolation((violation) =>
    [url, new URL(url).origin].some((blocked) => violation === `${blocked} (connect-src)`),
  );

/** What the policy has blocked, or else the error's own message. */
export async function causeOf(error: unknown) {
  const blocked = await findViolation((violation) => NEEDED.test(violation));
  return blocked ?? String((error as Error)?.message ?? error);
}
