import pino, { type Logger } from "pino";
import { processWide } from "./process-wide";
import { settings } from "./settings";
import { errorCode } from "./to-problem";

/** JSON lines on standard error. Pass an error as `{ err }`. */
export function logger(): Logger {
  return processWide("logger", () =>
    pino(
      {
        level: settings().STORMLOG_LOG_LEVEL,
        timestamp: pino.stdTimeFunctions.isoTime,
        formatters: { level: (level) => ({ level }) },
        serializers: { err: describeError },
      },
      process.stderr,
    ),
  );
}

function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  // Drizzle's wrapper quotes the statement's parameters, which may be secrets or log text.
  if ("params" in error) return describeError(error.cause);
  return { type: error.name, code: errorCode(error), message: error.message, stack: error.stack };
}
