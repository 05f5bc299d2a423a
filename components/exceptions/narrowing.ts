/** The parameters that narrow every list of exceptions. */
export const NARROWING = ["q", "from", "to", "log", "table", "config", "version"];

/** Those that go along from one such list to another. */
export const CARRIED = ["source", ...NARROWING];
