import postgres from "postgres";
import { logger } from "@/lib/logger";
import { errorCode, toProblem } from "@/lib/to-problem";

const LOST_TO_A_WRITER = ["40001", "40P01", "25P03"];
/** The database answers, but waiting won't change its mind. */
const LASTING = ["25006", "28000", "28P01", "3D000", "42501", "53100"];
const FOREIGN_KEY_VIOLATION = "23503";
const DATA_EXCEPTION = "22";

/** What to tell an admin about an error in a purge or an undo, and whether to try again. */
export function explainFailure(err: unknown): { message: string; isPassing: boolean } {
  const code = errorCode(err) ?? "";
  if (LOST_TO_A_WRITER.includes(code)) return { message: "Another writer is using the same rows.", isPassing: true };
  const problem = toProblem(err);
  if (problem)
    return { message: problem.message, isPassing: problem.kind === "unavailable" && !LASTING.includes(code) };

  const refusal = [err, (err as Error).cause].find((error) => error instanceof postgres.PostgresError);
  if (refusal) return { message: describeRefusal(refusal), isPassing: false };
  logger().error({ err }, "A purge or an undo failed");
  return { message: "Something went wrong in Stormlog. Its log has the details.", isPassing: false };
}

function describeRefusal({ code, message, table_name, constraint_name }: postgres.PostgresError): string {
  if (code === FOREIGN_KEY_VIOLATION) return `The foreign key ${constraint_name} of ${table_name} forbids the change.`;
  // PostgreSQL's own words would quote the value, which may be customer data.
  if (code.startsWith(DATA_EXCEPTION))
    return `A value doesn't fit its column as that is now defined (SQLSTATE ${code}).`;
  return `The database refused: ${message}`;
}
