import { type SQL, sql } from "drizzle-orm";
import { inSpans } from "@/db/conditions";
import type { Log } from "@/db/log/log";
import { jobs } from "@/db/log/shape";
import { HIGHEST_ID, type IdSpan } from "@/lib/jobs/id-spans";

/** Consecutive jobs that have all settled, or that all may still change and so stay live. */
export interface Stretch extends IdSpan {
  settled: boolean;
  jobCount: number;
}

/** A job left unfinished for longer is taken as it is. Should it change after all, the rolling check notices. */
export const UNFINISHED_DAYS = 7;

/** About as many jobs as a page can add up live without its reader noticing. */
const MOST_LIVE_JOBS = 100;
/** Storing a block again costs the same for one more job as for many. */
const SETTLE_TOGETHER = 50;

/** A job stays live for a day. On a busy source a finished one settles after an hour, and `checkBlocks` watches it. */
function isSettled(log: Log): SQL<boolean> {
  const newestPastLimit = sql`(select ${jobs.id}::bigint / ${SETTLE_TOGETHER} * ${SETTLE_TOGETHER} from ${log.jobs}
    order by ${jobs.id} desc offset ${MOST_LIVE_JOBS} limit 1)`;
  const settlesEarly = sql`${log.childrenIndexed} and ${jobs.endedAt} is not null and ${jobs.id} <= ${newestPastLimit}`;
  return sql`coalesce(${jobs.lastActiveAt} < now() - case
    when ${jobs.status} in ('running', 'queued') then make_interval(days => ${UNFINISHED_DAYS})
    when ${settlesEarly} then interval '1 hour' else interval '24 hours' end, true)`;
}

/** Without an index every block costs a scan of the child tables, so there should be fewer. */
export function blockSize(log: Log): number {
  return log.childrenIndexed ? 1000 : 10_000;
}

/** Cuts the gaps in the summaries into stretches of at most a block each. */
export async function* stretchesIn(log: Log, gaps: IdSpan[]): AsyncGenerator<Stretch> {
  for (let { fromId, toId } of gaps) {
    while (fromId <= toId) {
      const stretch = await firstStretch(log, { fromId, toId });
      yield stretch;
      fromId = stretch.toId + 1;
    }
  }
}

async function firstStretch(log: Log, gap: IdSpan): Promise<Stretch> {
  const rows = await log.db
    .select({ id: jobs.id, settled: isSettled(log) })
    .from(log.jobs)
    .where(inSpans(jobs.id, [gap]))
    .orderBy(jobs.id)
    .limit(blockSize(log));
  const different = rows.findIndex((row) => row.settled !== rows[0]?.settled);
  const run = different < 0 ? rows : rows.slice(0, different);
  const last = run.at(-1);

  // The ids after the newest job are never indexed: that is where the next job will appear.
  const isOpenEnded = gap.toId === HIGHEST_ID;
  if (!last) return { ...gap, settled: !isOpenEnded, jobCount: 0 };
  const fillsGap = different < 0 && rows.length < blockSize(log) && !(isOpenEnded && last.settled);
  return { fromId: gap.fromId, toId: fillsGap ? gap.toId : last.id, settled: last.settled, jobCount: run.length };
}
