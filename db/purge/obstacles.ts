import { sql } from "drizzle-orm";
import { Problem } from "@/lib/problem";
import type { RowCounts } from "@/lib/retention/purge";
import type { PurgeTable } from "./purge-table";
import { familyOf } from "./sweep";
import type { Target } from "./target";

type Right = "select" | "delete" | "insert";

/** The tables that have rows in a plan or an archive. */
export function tablesWithRows(target: Target, rows: RowCounts): PurgeTable[] {
  return target.tables.filter((table) => rows[table.label]);
}

/** Why rows could not be deleted from these tables safely, or null. */
export async function obstacleToPurge(target: Target, tables: PurgeTable[]): Promise<string | null> {
  const [cascade] = tables.flatMap((table) => describeCascades(target, table));
  return cascade ?? obstacleTo(target, tables, ["select", "delete"]);
}

export function obstacleToUndo(target: Target, tables: PurgeTable[]): Promise<string | null> {
  return obstacleTo(target, tables, ["select", "insert"]);
}

export async function assertReadable(target: Target, tables: PurgeTable[]): Promise<void> {
  const obstacle = await obstacleTo(target, tables, ["select"]);
  if (obstacle) throw new Problem("forbidden", obstacle);
}

async function obstacleTo({ db }: Target, tables: PurgeTable[], rights: Right[]): Promise<string | null> {
  const [first] = tables;
  if (!first) return null;
  const [login] = await db.execute<{ role: string; schema: string; isReadOnly: boolean }>(sql`
    select quote_ident(current_user) as role, quote_ident(${first.schema}) as schema,
      current_setting('transaction_read_only')::boolean as "isReadOnly"`);

  const grants = rights.flatMap((right) => {
    const lacking = tables.filter((table) => !table.rights[right]).map((table) => table.sqlName);
    return lacking.length > 0 ? [`GRANT ${right.toUpperCase()} ON ${lacking.join(", ")} TO ${login?.role};`] : [];
  });
  if (!first.rights.usage) grants.unshift(`GRANT USAGE ON SCHEMA ${login?.schema} TO ${login?.role};`);

  const advice = "give Stormlog a purge login in COPYSTORM_PURGE_URL or the source's settings";
  if (grants.length > 0) return `The database login lacks a grant. Either ${advice}, or run: ${grants.join(" ")}`;
  if (login?.isReadOnly && rights.some((right) => right !== "select")) {
    return `The database is a replica, or the login's transactions are read-only. To change it, ${advice}.`;
  }
  return null;
}

/** Within a family, children are archived and deleted first, so a cascade by job id finds nothing left. */
function describeCascades(target: Target, table: PurgeTable): string[] {
  const members = familyOf(target, table)?.tables ?? [];
  const later = members.slice(members.indexOf(table) + 1).map((member) => member.oid);
  return table.referencedBy
    .filter((key) => key.cascades && !(later.includes(key.from) && key.columns.includes("jobid")))
    .map(
      (key) =>
        `The foreign key ${key.name} would carry deletions from ${table.label} on to ${key.fromName}, where Stormlog could not undo them.`,
    );
}
