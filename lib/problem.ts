export type ProblemKind =
  "invalid" | "unauthenticated" | "forbidden" | "not-found" | "conflict" | "throttled" | "unavailable";

const MAX_ISSUES = 10;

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

  /** Names each field that Zod refused. */
  static fromIssues(issues: readonly { path: PropertyKey[]; message: string }[]): Problem {
    const sentences = issues.map(({ path, message }) => {
      const field = path.filter((step) => typeof step === "string").join(".");
      return field ? `${field}: ${message}` : message;
    });
    return new Problem("invalid", [...new Set(sentences)].slice(0, MAX_ISSUES).join("; "));
  }
}

/** By name, because the command and the web app are separate bundles in one process. */
export function isProblem(error: unknown): error is Problem {
  return error instanceof Error && error.name === "Problem";
}

/** For `catch`, where not finding something is an answer. */
export function unlessNotFound(error: unknown): undefined {
  if (isProblem(error) && error.kind === "not-found") return undefined;
  throw error;
}
