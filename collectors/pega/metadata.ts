import type { SnapshotRecord } from "@/collectors/records";
import { fold, type Layout } from "@/collectors/rows/columns";
import { findTable, readingFrom } from "@/collectors/tables/foreign-database";
import { quoteName } from "@/lib/postgres/quote-name";
import { Problem } from "@/lib/problem";
import { ARCHIVE_STATUSES } from "@/lib/systems/pega";
import type { PegaSettings } from "./settings";

const STATUSES = new Map(ARCHIVE_STATUSES.map((status) => [fold(status), status]));
const NO_STATUS = "(none)";
const MAX_STATUSES = 50;

/** An export has either a row a record or, from a GROUP BY, a row a status. */
export const METADATA_LAYOUT = {
  status: { names: ["pyArchiveStatus"], required: true },
  count: { names: ["count", "count(1)", "cnt", "total", "records", "n"] },
} satisfies Layout<string>;

type Counts = SnapshotRecord["counts"];

export async function* countMetadata(settings: PegaSettings, signal: AbortSignal): AsyncGenerator<Counts> {
  yield* readingFrom(settings.databaseUrl, signal, async function* (sql) {
    const { name, columns } = await findTable(sql, settings.metadataTable, METADATA_LAYOUT);
    const status = quoteName(columns.names[columns.positions.status ?? 0] ?? "");
    const rows = await sql.unsafe(`select ${status}::text as status, count(*) from ${name} group by 1`);
    const tally = new Tally();
    for (const row of rows) tally.add(row.status?.trim() || undefined, Number(row.count));
    yield tally.counts();
  });
}

export class Tally {
  private readonly byStatus = new Map<string, number>();

  add(written: string | undefined, count: number): void {
    const status = written === undefined ? NO_STATUS : (STATUSES.get(fold(written)) ?? written);
    if (count > 0) this.byStatus.set(status, (this.byStatus.get(status) ?? 0) + count);
    if (this.byStatus.size > MAX_STATUSES) {
      throw new Problem("invalid", `pyArchiveStatus has more than ${MAX_STATUSES} values, where Pega uses seven.`);
    }
  }

  counts(): Counts {
    return Object.fromEntries([...this.byStatus].sort(([a], [b]) => (a < b ? -1 : 1)));
  }
}
