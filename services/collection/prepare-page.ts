import { partition } from "es-toolkit/array";
import { prepareAppend } from "@/db/collected/append-rows";
import { incomingLinks, incomingRows } from "@/db/collected/incoming-rows";
import { COLLECTED_TABLES } from "@/db/collected/tables";
import { MERGED_EVENT_COLUMNS, type Revision, upsertRows, type Written } from "@/db/collected/upsert-rows";
import type { Transaction } from "@/db/connection";
import type { Batch } from "./page-sorter";

interface Step {
  type: Batch["type"];
  write(tx: Transaction): Promise<Written>;
}

/** What stores a page, in order, with its rows ready to be sent. */
export type PreparedPage = Step[];

/** Rows that are surely new are copied in, which is much quicker than comparing them with what is stored. */
export async function preparePage(revision: Revision, batches: Batch[]): Promise<PreparedPage> {
  const steps: Step[] = [];
  for (const { type, rows } of batches) {
    if (type === "event-link") {
      const links = incomingLinks(revision.sourceId, rows);
      steps.push({ type, write: (tx) => upsertRows(tx, revision, COLLECTED_TABLES.event, links) });
      continue;
    }
    const table = COLLECTED_TABLES[type];
    // Exceptions are shown in the order of their arrival, which two statements would upset.
    const mustStayTogether = type === "exception" && rows.some((row) => !row.isNew);
    const [fresh, doubtful] = partition(rows, (row) => row.isNew && !mustStayTogether);

    if (fresh.length > 0) steps.push({ type, write: await prepareAppend(revision, table, fresh) });
    if (doubtful.length > 0) {
      const incoming = incomingRows(table, doubtful);
      const merged = type === "event" ? MERGED_EVENT_COLUMNS : {};
      steps.push({ type, write: (tx) => upsertRows(tx, revision, table, incoming, merged) });
    }
  }
  return steps;
}
