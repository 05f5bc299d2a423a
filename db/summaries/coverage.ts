import { and, eq, sql } from "drizzle-orm";
import type { Executor } from "@/db/connection";
import type { Log } from "@/db/log/log";
import { jobs } from "@/db/log/shape";
import { type IndexedBlock, type IndexedLog, indexedBlocks, indexedLogs } from "@/db/schema/summaries";
import { store } from "@/db/store";
import { FINGERPRINT_VERSION } from "@/lib/exceptions/fingerprint";
import { ALL_IDS, gapsBetween, type IdSpan } from "@/lib/id-spans";
import { settings } from "@/lib/settings";

/** Raise it when a summary's meaning changes, and every installation indexes again. */
const FORMAT = 1;

/** Which of a log's jobs the summaries hold. */
export interface Coverage {
  index: IndexedLog | null;
  blocks: IndexedBlock[];
  /** The ids that are read live. */
  gaps: IdSpan[];
}

const NOTHING: Coverage = { index: null, blocks: [], gaps: [ALL_IDS] };

const lastRead = new Map<number, Coverage>();
const ofOpenLog = new WeakMap<Log, Promise<Coverage>>();

export function madeFor(log: Log): string {
  return [FORMAT, FINGERPRINT_VERSION, log.identity, log.source.timeZone, settings().STORMLOG_TIME_ZONE].join(" ");
}

/** Read once for an opened log. Summaries of a source that was repointed or reset cover nothing. */
export function coverageOf(log: Log): Promise<Coverage> {
  const coverage =
    ofOpenLog.get(log) ??
    readCoverage(store(), log).then(async (read) => ((await isAnchored(log, read)) ? read : NOTHING));
  ofOpenLog.set(log, coverage);
  return coverage;
}

export async function readCoverage(db: Executor, log: Log): Promise<Coverage> {
  const [index] = await db
    .select()
    .from(indexedLogs)
    .where(and(eq(indexedLogs.sourceId, log.source.id), eq(indexedLogs.stream, log.stream)));
  if (index?.madeFor !== madeFor(log)) return NOTHING;

  const known = lastRead.get(index.id);
  if (known?.index?.revision === index.revision) return { ...known, index };
  const blocks = await db
    .select()
    .from(indexedBlocks)
    .where(eq(indexedBlocks.logId, index.id))
    .orderBy(indexedBlocks.fromId);
  const coverage = { index, blocks, gaps: gapsBetween(blocks) };
  lastRead.set(index.id, coverage);
  return coverage;
}

export async function isAnchored(log: Log, { blocks }: Coverage): Promise<boolean> {
  const block = blocks.findLast(({ anchorId }) => anchorId !== null);
  if (!block) return true;
  const found = await log.db.execute(
    sql`select from ${log.jobs} where ${jobs.id} = ${block.anchorId}::bigint and ${jobs.at} is not distinct from ${block.anchorAt}::timestamptz`,
  );
  return found.count > 0;
}
