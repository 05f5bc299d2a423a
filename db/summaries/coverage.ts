import { and, eq, type SQL, sql } from "drizzle-orm";
import type { Executor } from "@/db/connection";
import type { Log } from "@/db/log/log";
import { jobs } from "@/db/log/shape";
import { type IndexedBlock, type IndexedLog, indexedBlocks, indexedLogs } from "@/db/schema/summaries";
import { store } from "@/db/store";
import { FINGERPRINT_VERSION } from "@/lib/exceptions/fingerprint";
import { ALL_IDS, gapsBetween, type IdSpan } from "@/lib/jobs/id-spans";
import { settings } from "@/lib/settings";

/** Raise it when a summary's meaning changes, and every installation indexes again. */
const FORMAT = 2;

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
  const isLog = and(
    eq(indexedLogs.sourceId, log.source.id),
    eq(indexedLogs.stream, log.stream),
    eq(indexedLogs.madeFor, madeFor(log)),
  );
  const [index] = await db.select().from(indexedLogs).where(isLog);
  if (!index) return NOTHING;

  const known = lastRead.get(index.id);
  return known?.index?.revision === index.revision ? { ...known, index } : readBlocks(db, isLog);
}

/** In one statement with their revision, or the stored totals of one revision could be added to the gaps of another. */
async function readBlocks(db: Executor, isLog: SQL | undefined): Promise<Coverage> {
  const rows = await db
    .select({ index: indexedLogs, block: indexedBlocks })
    .from(indexedLogs)
    .leftJoin(indexedBlocks, eq(indexedBlocks.logId, indexedLogs.id))
    .where(isLog)
    .orderBy(indexedBlocks.fromId);
  const index = rows[0]?.index;
  if (!index) return NOTHING;
  const blocks = rows.flatMap(({ block }) => block ?? []);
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
