import { sql } from "drizzle-orm";
import { type BlockRange, hullOf, inBlocks } from "@/db/block-range";
import { isAnyRawId } from "@/db/conditions";
import { assertUnmoved } from "@/db/purge/blocks";
import type { PurgeTable } from "@/db/purge/purge-table";
import { type ArchivedRows, findReusedIds, insertMissing, readJobIds } from "@/db/purge/put-back";
import { hasNoJob, inHours, surveyHours } from "@/db/purge/sweep";
import type { Target } from "@/db/purge/target";
import { changeTarget, excludeOthers } from "@/db/purge/transaction";
import type { UndoProgress } from "@/lib/retention/purge";
import type { Batch } from "@/services/purge/archive/manifest";

type Hours = NonNullable<Batch["hours"]>;

export type Restored = Pick<UndoProgress, "restored" | "blockedRows" | "blockedJobs">;

/** Where a table's rows of some hours lie. */
interface Whereabouts {
  files: string;
  extents: (BlockRange & { hours: Hours })[];
}

/** Puts back a batch of whole jobs, the jobs' own file first. A job whose id another has taken stays out whole. */
export function restoreJobs(target: Target, [jobs, ...children]: ArchivedRows[]): Promise<Restored> {
  return changeTarget(target, async (tx) => {
    await excludeOthers(tx, target);
    const outcome: Restored = { restored: {}, blockedRows: 0, blockedJobs: [] };
    if (!jobs) return outcome;
    const ids = await readJobIds(tx, jobs);
    outcome.blockedJobs = await findReusedIds(tx, jobs, isAnyRawId(jobs.table.jobId, ids));

    for (const archived of [jobs, ...children]) {
      const { jobId, label } = archived.table;
      const allowed = sql`not ${isAnyRawId(jobId, outcome.blockedJobs)}`;
      const { restored, blocked } = await insertMissing(tx, archived, { nearby: isAnyRawId(jobId, ids), allowed });
      outcome.restored[label] = restored;
      outcome.blockedRows += blocked;
    }
    return outcome;
  });
}

/** Puts back rows of no job. Each table is surveyed once, so that no batch scans it for rows that are there already. */
export class SweepRestorer {
  private readonly known = new Map<PurgeTable, Whereabouts>();

  constructor(
    private readonly target: Target,
    private readonly batches: Batch[],
  ) {}

  async restore(archived: ArchivedRows, hours: Hours): Promise<Restored> {
    const { table } = archived;
    const whereabouts = this.known.get(table) ?? (await this.survey(table));
    this.known.set(table, whereabouts);
    const extents = whereabouts.extents.filter(({ hours: [first, last] }) => first <= hours[1] && last >= hours[0]);
    const nearby = extents.length > 0 ? sql`${inBlocks(hullOf(extents))} and ${inHours(table, hours)}` : sql`false`;

    const { restored, blocked, ...blocks } = await changeTarget(this.target, async (tx) => {
      await excludeOthers(tx, this.target);
      // An orphan must not join a new job that has its id.
      const outcome = await insertMissing(tx, archived, { nearby, allowed: hasNoJob(this.target, table) });
      await assertUnmoved(tx, table, whereabouts.files);
      return outcome;
    });
    if (restored > 0) whereabouts.extents.push({ ...blocks, hours });
    return { restored: { [table.label]: restored }, blockedRows: blocked, blockedJobs: [] };
  }

  private async survey(table: PurgeTable): Promise<Whereabouts> {
    const archivedHours = this.batches.flatMap(({ hours, files }) => (files[0]?.table === table.label && hours) || []);
    const range: Hours = [
      archivedHours.reduce((a, b) => Math.min(a, b)),
      archivedHours.reduce((a, b) => Math.max(a, b)),
    ];
    const { hours, files } = await surveyHours(this.target, table, sql`${table.scope} and ${inHours(table, range)}`);
    return { files, extents: hours.map((found) => ({ ...found, hours: [found.hour, found.hour] })) };
  }
}
