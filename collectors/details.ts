import type { Details } from "./records";

/** Leaves out what the system didn't report. */
export function detailsOf(fields: Record<string, Details[string] | undefined>): Details {
  const details: Details = {};
  for (const label in fields) {
    const value = fields[label];
    if (value !== undefined && value !== "") details[label] = value;
  }
  return details;
}
