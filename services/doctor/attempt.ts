import type { SourceCheck } from "@/lib/sources/source-check";
import { errorCode, toProblem } from "@/lib/to-problem";

/** The step's checks, or the failure that stopped it as a check of its own. */
export async function attempt(subject: string, step: () => Promise<SourceCheck[]>): Promise<SourceCheck[]> {
  try {
    return await step();
  } catch (error) {
    const message = toProblem(error)?.message ?? driverMessage(error);
    if (!message) throw error;
    return [{ subject, level: "problem", message }];
  }
}

/** Only admins see these checks, so one can quote a database error that has no wording of ours. */
function driverMessage(error: unknown): string | undefined {
  if (!(error instanceof Error) || !errorCode(error)) return undefined;
  return "code" in error ? `The database said: ${error.message}` : driverMessage(error.cause);
}
