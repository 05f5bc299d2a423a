import path from "node:path";
import { format, stripVTControlCharacters } from "node:util";
import type pino from "pino";
import { packageRoot } from "./package-root";
import { processWide } from "./process-wide";
import { settings } from "./settings";
import { errorCode } from "./to-problem";

/** JSON lines on standard error. Pass an error as `{ err }`. */
export function logger(): pino.Logger {
  return processWide("logger", () => {
    const create = loadPino();
    const options: pino.LoggerOptions = {
      level: settings().STORMLOG_LOG_LEVEL,
      timestamp: create.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError },
    };
    return create(options, process.stderr);
  });
}

/** Out of the bundler's sight. Next would reach it through a link in .next, which `npm pack` leaves out. */
function loadPino(): typeof pino {
  return process.getBuiltinModule("node:module").createRequire(path.join(packageRoot(), "package.json"))("pino");
}

/** Next and PGlite report on the console, where an error would be printed with all that it holds. */
export function logConsole(): void {
  for (const level of ["warn", "error"] as const) {
    console[level] = (...parts: unknown[]): void => {
      const words = format(...parts.filter((part) => !(part instanceof Object)));
      const message = stripVTControlCharacters(words).replace(/^[\s⨯⚠]+/, "");
      logger()[level]({ err: parts.find((part) => part instanceof Error) }, message || "Something failed");
    };
  }
}

function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  // Drizzle's wrapper quotes the statement's parameters, which may be secrets or log text.
  if ("params" in error) return describeError(error.cause);
  return { type: error.name, code: errorCode(error), message: error.message, stack: error.stack };
}
