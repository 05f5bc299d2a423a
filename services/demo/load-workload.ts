import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { Sql } from "postgres";
import { HOUR } from "@/lib/time/duration";
import { createCopyStormTables } from "./create-tables";
import type { LogTable, Row } from "./generator/entry";
import { inBatches, newEntries } from "./generator/events";
import { type Workload, workloadStory } from "./stories/workload-story";

const ROWS_PER_COPY = 5000;
const COPY_ESCAPES: Record<string, string> = { "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/** Fills an empty database on a PostgreSQL server with a benchmark workload that ends at `end`. */
export async function loadWorkload(client: Sql, workload: Workload, end = new Date()): Promise<void> {
  const story = workloadStory(workload, end);
  await createCopyStormTables(client);
  // The extra hour lets the last jobs finish, so that the counts are exact.
  const entries = newEntries(story, { after: story.begins - 1, until: end.getTime() + HOUR });
  for (const [table, rows] of inBatches(entries, ROWS_PER_COPY)) await copy(client, table, rows);
  await client`vacuum analyze`;
}

async function copy(client: Sql, table: LogTable, rows: Row[]): Promise<void> {
  const text = rows.map((row) => `${Object.values(row).map(copyValue).join("\t")}\n`).join("");
  const columns = Object.keys(rows[0] ?? {}).join(", ");
  await pipeline(Readable.from([text]), await client.unsafe(`copy ${table} (${columns}) from stdin`).writable());
}

function copyValue(value: Row[string]): string | number {
  if (typeof value === "string") return value.replace(/[\\\n\r\t]/g, (special) => COPY_ESCAPES[special] ?? special);
  return value ?? "\\N";
}
