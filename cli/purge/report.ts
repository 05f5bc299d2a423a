import type { Purge } from "@/db/schema/retention";
import { formatBytes, formatExact, plural } from "@/lib/format";
import { KEEP_REASONS } from "@/lib/retention/keep-rules";
import { AGE_LABELS, type AgeName } from "@/lib/retention/policy";
import { describeKept, describeSkipped, type RowCounts, totalOf } from "@/lib/retention/purge";
import { archiveFolder } from "@/services/purge/archive/folder";
import type { Readiness } from "@/services/purge/check-plan";

const LABEL_WIDTH = 28;
const NUMBER_WIDTH = 12;

/** Every table of the source, with 0 for those that have no count. */
export function everyTable({ plan }: Purge, counts: RowCounts): RowCounts {
  return Object.fromEntries(
    Object.keys({ ...plan.rows, ...counts })
      .sort()
      .map((table) => [table, counts[table] ?? 0]),
  );
}

export function rowLines(counts: RowCounts): string[] {
  return Object.entries(counts).map(([table, rows]) => line(table, formatExact(rows).padStart(NUMBER_WIDTH)));
}

export function previewReport(purge: Purge, { freeBytes }: Readiness): string {
  const { cutoffs, rows, sweeps, kept, freedBytes, archiveBytes, place } = purge.plan;
  const ages = Object.entries(AGE_LABELS).flatMap(([name, label]) => {
    const cutoff = cutoffs?.[name as AgeName];
    return cutoff ? [line(label, cutoff)] : [];
  });
  const orphans = sweeps.filter((sweep) => sweep.isOrphans).map((sweep) => [sweep.table, sweep.rows]);
  return [
    `${purge.sourceName} (${place})`,
    ...section("Last active before:", ages),
    ...section(`${plural(totalOf(rows), "row")} to delete:`, rowLines(everyTable(purge, rows))),
    ...section("Of these, rows that belong to no job:", rowLines(Object.fromEntries(orphans))),
    ...section(
      "Kept:",
      kept.map((group) => `  ${describeKept(group)}: ${KEEP_REASONS[group.reason]}`),
    ),
    "",
    `This frees about ${formatBytes(freedBytes)}, which PostgreSQL reuses without shrinking its files.`,
    `The archive needs about ${formatBytes(archiveBytes)} of the ${formatBytes(freeBytes)} free.`,
  ].join("\n");
}

export function outcomeReport(purge: Purge): string {
  const { id, status, plan, progress, hasArchive } = purge;
  const skipped = status === "done" ? describeSkipped(plan, progress) : [];
  const undo = [`  ${archiveFolder(id)} (${formatBytes(progress.archiveBytes)})`, `  To undo: stormlog restore ${id}`];
  return [
    ...section(`Deleted ${plural(totalOf(progress.deleted), "row")}:`, rowLines(everyTable(purge, progress.deleted))),
    ...section(
      "Skipped:",
      skipped.map((text) => `  ${text}`),
    ),
    ...section("Archive:", hasArchive ? undo : []),
  ].join("\n");
}

function section(heading: string, lines: string[]): string[] {
  return lines.length > 0 ? ["", heading, ...lines] : [];
}

function line(label: string, value: string): string {
  return `  ${label.padEnd(LABEL_WIDTH)}${value}`;
}
