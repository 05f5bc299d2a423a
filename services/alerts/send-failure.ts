import { SECOND } from "@/lib/time/duration";
import { errorCode, toProblem } from "@/lib/to-problem";

export const SEND_TIMEOUT = 15 * SECOND;
const MAX_MESSAGE_LENGTH = 300;

/** A failure that trying again would only repeat. */
export class Refusal extends Error {}

export function describeFailure(error: unknown): string {
  if (errorCode(error) === "ABORT_ERR") return `The server did not answer within ${SEND_TIMEOUT / SECOND} seconds.`;
  const message = toProblem(error)?.message ?? (error instanceof Error ? error.message : String(error));
  // A mail server's own words are quoted, and may hold anything.
  return message.replace(/\p{Cc}+/gu, " ").slice(0, MAX_MESSAGE_LENGTH);
}
