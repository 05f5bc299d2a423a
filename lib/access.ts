import { Problem } from "./problem";

export const ROLES = ["viewer", "admin"] as const;

export type Role = (typeof ROLES)[number];

/** Somebody with an account, or Stormlog acting for its operator. */
export interface Member {
  kind: "member";
  /** Null for the command line and background work. */
  id: number | null;
  /** As the audit log shows it: an email address, or what is acting. */
  name: string;
  role: Role;
  /** The zone that the person chose to see times in. */
  timeZone?: string | null;
}

/** Somebody who holds a share link. */
export interface Visitor {
  kind: "visitor";
  sourceIds: number[];
  /** By source id, the database that was shared. A source that has been pointed at another is closed. */
  identities?: Record<number, string>;
  /** Whether the link's maker included messages, tracebacks, DDL text and output. */
  seesText: boolean;
}

export type Reader = Member | Visitor;

export const COMMAND_LINE: Member = { kind: "member", id: null, name: "command line", role: "admin" };
export const BACKGROUND: Member = { kind: "member", id: null, name: "Stormlog", role: "admin" };

export function hasRole(reader: Reader, role: Role): boolean {
  return reader.kind === "member" && (reader.role === "admin" || role === "viewer");
}

export function assertRole(reader: Reader, role: Role): void {
  if (hasRole(reader, role)) return;
  throw new Problem("forbidden", role === "admin" ? "Only an admin may do this." : "This needs an account.");
}

export function seesText(reader: Reader): boolean {
  return reader.kind === "member" || reader.seesText;
}
