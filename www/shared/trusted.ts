// Passes our own markup and script addresses to a page, frame or worker that requires Trusted Types.

const POLICY = { createHTML: String, createScriptURL: String };
let policy: typeof POLICY | undefined;

/** @param text It must be ours. A learner's code is passed here only inside the sandboxed worker that runs it. */
export function trusted(kind: keyof typeof POLICY, text: string) {
  try {
    policy ??= Reflect.get(self, "trustedTypes").createPolicy("knight-probability", POLICY);
  } catch {
    // The browser has no Trusted Types, or the site does not list this policy. Plain text works unless they are required.
  }
  return (policy ?? POLICY)[kind](text);
}
