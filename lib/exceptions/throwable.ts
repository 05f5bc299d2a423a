export type Throwable = { className: string | null; message: string };

const CLASS_AT_START = /^[A-Za-z_$][\w$.]{0,300}(?=:|\r?\n|$)/;
const SALESFORCE_FAULT = /^\[([A-Z]\w{0,100}) {1,4}(?:\[\w{1,100}Fault |exceptionCode=)/;
const THREAD_PREFIX = /^Exception in thread "[^"\n]{0,200}" /;
const THROWABLE_SUFFIXES = ["Exception", "Error", "Fault", "Throwable"];

/** Splits the text above a block of frames into the class that was thrown and its message. */
export function parseThrowable(heading: string): Throwable {
  const text = heading.trim().replace(THREAD_PREFIX, "");
  const fault = SALESFORCE_FAULT.exec(text)?.[1];
  if (fault) return { className: fault, message: text };

  const className = CLASS_AT_START.exec(text)?.[0];
  if (!className || !isClassName(className)) return { className: null, message: text };
  return { className, message: text.slice(className.length + 1).trim() };
}

export function simpleName(className: string): string {
  return className.slice(className.lastIndexOf(".") + 1);
}

/** Whether the name follows Java's convention for things thrown, and so can't be a word quoted from a record. */
export function isConventionalName(className: string): boolean {
  return THROWABLE_SUFFIXES.some((suffix) => className.endsWith(suffix) && className !== suffix);
}

function isClassName(name: string): boolean {
  const isQualified = /^[a-z]/.test(name) && name.includes(".") && /^[A-Z]/.test(simpleName(name));
  return isQualified || isConventionalName(name);
}
