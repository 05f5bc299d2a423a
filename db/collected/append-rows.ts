import type { Transaction } from "@/db/connection";
import { forEachInTurns } from "@/lib/in-turns";
import { copyRows } from "./copy-rows";
import { fieldsOf, type IncomingRow, valueIn } from "./incoming-rows";
import { RowEncoder } from "./row-encoder";
import type { CollectedTable } from "./tables";
import type { Revision, Written } from "./upsert-rows";

/** Encodes rows whose keys are not stored, and answers what adds them. */
export async function prepareAppend(
  revision: Revision,
  table: CollectedTable,
  rows: IncomingRow[],
): Promise<(tx: Transaction) => Promise<Written>> {
  const fields = fieldsOf(table);
  const columns = ["source_id", "added_in", ...fields.map(({ name }) => name)];
  const written: Written = { added: rows.length, updated: 0, jobIds: [], earliest: null };
  const encoder = new RowEncoder();

  await forEachInTurns(rows, (row) => {
    encoder.beginRow(columns.length);
    encoder.add("integer", revision.sourceId);
    encoder.add("integer", revision.number);
    for (const { field, type } of fields) encoder.add(type, valueIn(row, field));

    written.jobIds.push(row.jobId);
    const at = valueIn(row, "at");
    if (at instanceof Date) written.earliest = Math.min(at.getTime(), written.earliest ?? Number.POSITIVE_INFINITY);
  });
  const bytes = encoder.finish();
  return (tx) => copyRows(tx, table, columns, bytes).then(() => written);
}
