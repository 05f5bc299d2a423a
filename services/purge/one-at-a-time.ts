import { Problem } from "@/lib/problem";
import { errorCode } from "@/lib/to-problem";

const UNIQUE_VIOLATION = "23505";

export function busy(sourceName: string): Problem {
  return new Problem("conflict", `A purge or undo of ${sourceName} is under way. Wait for it to end, or cancel it.`);
}

/** A unique index admits one running purge or undo for each source, whichever process asks. */
export async function oneAtATime<Result>(sourceName: string, start: Promise<Result>): Promise<Result> {
  try {
    return await start;
  } catch (error) {
    throw errorCode(error) === UNIQUE_VIOLATION ? busy(sourceName) : error;
  }
}
