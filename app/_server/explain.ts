import { logger } from "@/lib/logger";
import type { ProblemKind } from "@/lib/problem";
import { toProblem } from "@/lib/to-problem";

const STATUSES: Record<ProblemKind, number> = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  "not-found": 404,
  conflict: 409,
  throttled: 429,
  unavailable: 503,
};

/** What to answer for an error. A fault of ours is logged, and its text is not shown. */
export function explain(err: unknown): { status: number; message: string } {
  const problem = toProblem(err);
  if (problem) return { status: STATUSES[problem.kind], message: problem.message };
  logger().error({ err }, "A request failed");
  return { status: 500, message: "Something went wrong in Stormlog. The server's log has the details." };
}
