import { sql } from "drizzle-orm";
import type { Log } from "@/db/log/log";
import { schemaChanges } from "@/db/log/shape";
import type { LongText } from "@/db/queries/long-text";
import { Problem } from "@/lib/problem";
import { changeId, readSchemaChanges, type SchemaChange } from "./list-schema-changes";

export async function findSchemaChange(log: Log, id: string): Promise<SchemaChange> {
  const [row] = await readSchemaChanges(log, tracebackOfChange(log, id).where, undefined, 1);
  if (!row) throw new Problem("not-found", "There is no such schema change. It may have been purged.");
  return row.item;
}

export function tracebackOfChange(log: Log, id: string): LongText {
  const where = /^[0-9a-f]{1,16}$/.test(id) ? sql`${changeId} = ${id}` : sql`false`;
  return { log, column: schemaChanges.traceback, from: log.schemaChanges, where };
}
