import { readDeletionSpikes } from "@/db/queries/tables/deletion-spikes";
import { readFailingTables } from "@/db/queries/tables/failing-tables";
import { onceADay } from "@/lib/attention/finding";
import { formatCount, formatDuration, formatExact } from "@/lib/format";
import { paths } from "@/lib/paths";
import type { Check } from "./check";

/** CopyStorm gets over most single failures in its next run. */
const SHORTEST_STREAK = 2;

export const checkFailingTables: Check = async ({ log, configs, now }) => {
  const [tables, allConfigs] = await Promise.all([readFailingTables(log), configs]);
  // A retired config never gets to copy its failing table again.
  const unwatchedJobs = allConfigs.flatMap(({ watch, runs }) =>
    watch === "watched" ? [] : runs.map(({ id }) => String(id)),
  );
  const failing = tables.filter(
    ({ streak, lastFailedJob }) => streak >= SHORTEST_STREAK && !unwatchedJobs.includes(lastFailedJob ?? ""),
  );
  return failing.map(({ name, streak, failingSince, lastGoodAt }) => {
    const lastGood = lastGoodAt
      ? `Its last good copy was ${formatDuration(now - Number(lastGoodAt))} ago.`
      : "No good copy is on record.";
    return {
      kind: "table-failing",
      subject: name,
      title: `${name} keeps failing`,
      detail: `It failed in ${formatExact(streak)} jobs in a row. ${lastGood}`,
      ongoing: true,
      since: failingSince,
      path: paths.table(log.source.name, name),
    };
  });
};

export const checkDeletions: Check = async ({ log }) => {
  const oldestFirst = (await readDeletionSpikes(log)).toSorted((a, b) => Number(a.at) - Number(b.at));
  const latestOfEachTable = new Map(oldestFirst.map((spike) => [spike.name, spike]));
  return [...latestOfEachTable.values()].map(({ name, jobId, at, deleted, factor }) => ({
    kind: "deletion-spike",
    subject: name,
    title: `${formatExact(deleted)} records were deleted from ${name}`,
    detail: factor ? `That is ${formatCount(Math.round(factor))} times the usual number.` : "Usually none are.",
    ongoing: false,
    occurrence: onceADay(at),
    since: at,
    path: paths.job(log.source.name, jobId),
  }));
};
