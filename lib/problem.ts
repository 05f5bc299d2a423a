export type ProblemKind = "invalid" | "unauthenticated" | "forbidden" | "not-found" | "conflict" | "unavailable";

/** An error whose message is written for the user. Any other error is a fault of ours, and its text stays in the log. */
export class Problem extends Error {
  override readonly name = "Problem";

  constructor(
    readonly kind: ProblemKind,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** By name, because the command and the web app are separate bundles in one process. */
export function isProblem(error: unknown): error is Problem {
  return error instanceof Error && error.name === "Problem";
}
