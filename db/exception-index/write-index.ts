import { createHash } from "node:crypto";
import { and, type SQL, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import type { PgTable } from "drizzle-orm/pg-core";
import type { Transaction } from "@/db/connection";
import { isAmong } from "@/db/is-among";
import type { Log } from "@/db/log/log";
import {
  exceptionOccurrences as occurrences,
  exceptionStacks as stacks,
  exceptionTexts as texts,
} from "@/db/schema/exceptions";
import { store } from "@/db/store";
import { diagnose } from "@/lib/exceptions/diagnosis";
import { fingerprint } from "@/lib/exceptions/fingerprint";
import { searchText } from "@/lib/exceptions/search-text";
import { ofLog } from "./changed-jobs";
import type { ExceptionRow } from "./read-batches";
import { beginChange } from "./revision";

type Row = Record<string, unknown>;

/** Adds the exceptions, and marks those that were there already as seen. */
export async function storeBatch(log: Log, rows: ExceptionRow[]): Promise<void> {
  const sourceId = log.source.id;
  const newStacks = new Map<string, Row>();
  const newTexts = new Map<string, Row>();
  const newOccurrences = new Map<string, Row>();
  for (const row of rows) {
    const diagnosis = diagnose(row);
    const { words, frames } = searchText(row);
    const text = {
      title: diagnosis.title,
      label: diagnosis.label,
      summary: row.summary,
      words,
      stackHash: hashOf(frames),
    };
    const textHash = hashOf(Object.values(text).join("\0"));
    const { groupId } = fingerprint(diagnosis);
    const occurrence = { ...row.occurrence, sourceId, stream: log.stream, groupId, textHash };
    newStacks.set(text.stackHash, { sourceId, hash: text.stackHash, frames });
    newTexts.set(textHash, { sourceId, hash: textHash, ...text });
    newOccurrences.set(`${row.occurrence.checksum}`, occurrence);
  }

  await store().transaction(async (tx) => {
    await beginChange(tx, log.source.id);
    await tx.execute(sql`${insertAll(stacks, newStacks)} on conflict do nothing`);
    await tx.execute(sql`${insertAll(texts, newTexts)} on conflict do nothing`);
    await tx.execute(sql`${insertAll(occurrences, newOccurrences)}
      on conflict (source_id, stream, job_key, checksum) do update set seen_at = greatest(${occurrences.seenAt}, now())`);
  });
}

/** Removes occurrences, and with them every text that no other has. */
export async function removeOccurrences(tx: Transaction, log: Log, where?: SQL): Promise<void> {
  await beginChange(tx, log.source.id);
  const { count } = await tx.delete(occurrences).where(and(ofLog(log), where));
  if (count > 0) await removeUnusedTexts(tx, log.source.id);
}

async function removeUnusedTexts(tx: Transaction, sourceId: number): Promise<void> {
  const ofSource = sql`source_id = ${sourceId}`;
  const usedTexts = sql`select ${occurrences.textHash} from ${occurrences} where ${ofSource}`;
  await tx.delete(texts).where(sql`${ofSource} and not ${isAmong(texts.hash, usedTexts)}`);
  const usedStacks = sql`select ${texts.stackHash} from ${texts} where ${ofSource}`;
  await tx.delete(stacks).where(sql`${ofSource} and not ${isAmong(stacks.hash, usedStacks)}`);
}

/** As one JSON parameter, which is several times quicker than a list of values. */
function insertAll(table: PgTable, distinctRows: Map<string, Row>): SQL {
  const rows = [...distinctRows.values()];
  const names = Object.keys(rows[0] ?? {});
  const columns = sql.join(
    names.map((name) => sql.identifier(toSnakeCase(name))),
    sql`, `,
  );
  const keys = names.map((name) => [name, toSnakeCase(name)] as const);
  const json = JSON.stringify(rows.map((row) => Object.fromEntries(keys.map(([name, key]) => [key, row[name]]))));
  return sql`insert into ${table} (${columns}) select ${columns} from json_populate_recordset(null::${table}, ${json}::text::json)`;
}

function hashOf(text: string): string {
  return createHash("sha256").update(text).digest().readBigInt64BE().toString();
}
