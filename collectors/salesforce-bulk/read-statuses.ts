import type { RecordStatusRecord } from "@/collectors/records";
import { PAGE_SIZE } from "@/collectors/system";
import { isBatchFinished } from "@/lib/systems/bulk-load";
import type { BulkApi } from "./api";
import { isQuery, type Load } from "./load";
import { StatusSequence } from "./record-statuses";
import { batchResults, jobResults } from "./results";

/** The record statuses of one finished batch, or of a whole job of 2.0. */
export interface StatusPart {
  id: string;
  at?: Date;
  read: () => AsyncGenerator<RecordStatusRecord[]>;
}

/** The parts of a load whose results can be had by now. A failed batch may have saved some of its records. */
export function statusParts(api: BulkApi, { info, batches, finished }: Load, wanted: "all" | "failed"): StatusPart[] {
  if (isQuery(info.operation)) return [];

  async function* readJob(): AsyncGenerator<RecordStatusRecord[]> {
    const sequence = new StatusSequence(info.id);
    for (const success of wanted === "all" ? [false, true] : [false]) {
      for await (const results of jobResults(api, info, success)) yield results.map((result) => sequence.next(result));
    }
  }

  async function* readBatch(batchId: string): AsyncGenerator<RecordStatusRecord[]> {
    const sequence = new StatusSequence(info.id, batchId);
    const all = (await batchResults(api, info.id, batchId)).map((result) => sequence.next(result));
    const statuses = all.filter(({ success }) => wanted === "all" || !success);
    while (statuses.length > 0) yield statuses.splice(0, PAGE_SIZE);
  }

  const count = wanted === "all" ? "numberRecordsProcessed" : "numberRecordsFailed";
  if (!batches) return finished && info[count] !== 0 ? [{ id: info.id, at: info.systemModstamp, read: readJob }] : [];
  return batches
    .filter((batch) => isBatchFinished(batch.state) && batch[count] !== 0)
    .map(({ id, systemModstamp }) => ({ id, at: systemModstamp, read: () => readBatch(id) }));
}
