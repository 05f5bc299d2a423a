/** One line of `stormlog doctor`. A problem stops Stormlog or makes it wrong; a warning limits or slows it. */
export interface SourceCheck {
  subject: string;
  level: "ok" | "warning" | "problem";
  message: string;
  /** Statements for the database's owner. Stormlog never runs them. */
  sql?: string[];
}

export function hasProblem(checks: SourceCheck[]): boolean {
  return checks.some(({ level }) => level === "problem");
}
