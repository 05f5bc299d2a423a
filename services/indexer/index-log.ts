import { indexExceptions } from "@/db/exception-index/index-exceptions";
import { indexUnsettled } from "@/db/exception-index/index-unsettled";
import type { Log } from "@/db/log/log";
import type { IndexedBlock } from "@/db/schema/summaries";
import { store } from "@/db/store";
import { type Coverage, isAnchored, readCoverage } from "@/db/summaries/coverage";
import { daysOf } from "@/db/summaries/forget";
import type { IdSpan } from "@/lib/jobs/id-spans";
import { readAhead } from "@/lib/read-ahead";
import { monthOf } from "@/lib/time/calendar";
import { checkBlocks } from "./check-blocks";
import { startIndex } from "./indexed-logs";
import { type Block, readBlock } from "./read-block";
import { rollMonth, storeBlock } from "./store-totals";
import { blockSize, type Stretch, stretchesIn } from "./stretches";

const MOST_MONTHS_OF_BLOCK = 60;

export interface IndexOptions {
  /** Compare every block with the source, not just the next in turn. */
  thorough?: boolean;
  /** Throw the summaries away first. */
  rebuild?: boolean;
}

/** Brings a log's summaries up to date. Each block is one transaction, so it can stop or be killed anywhere. */
export async function indexLog(
  log: Log,
  { thorough = false, rebuild = false }: IndexOptions,
  signal: AbortSignal,
): Promise<void> {
  const coverage = await readCoverage(store(), log);
  const index = (!rebuild && coverage.index) || (await startIndex(log));
  await checkBlocks(log, index, thorough || !(await isAnchored(log, coverage)), signal);
  await fillGaps(log, signal);
  await rollMonths(await readCoverage(store(), log), signal);
}

/** While one block is stored, the next has its exceptions grouped and the one after that is read. */
async function fillGaps(log: Log, signal: AbortSignal): Promise<void> {
  const coverage = await readCoverage(store(), log);
  let { index } = coverage;
  for await (const block of readAhead(withExceptionsIndexed(log, readAhead(readBlocks(log, coverage, signal))))) {
    index &&= await storeBlock(log.source.id, index, block);
    // A purge or a collection got in between, so the rest stays live until the next pass.
    if (!index) return;
  }
}

async function* readBlocks(log: Log, coverage: Coverage, signal: AbortSignal): AsyncGenerator<Block> {
  for await (const stretch of stretchesIn(log, coverage.gaps)) {
    if (signal.aborted) return;
    if (stretch.settled) yield readBlock(log, withSmallNeighbours(log, coverage, stretch));
    else await indexUnsettled(log, coverage.index, [stretch]);
  }
}

/** After a block was read, so that its checksum shows up any exception that comes later. */
async function* withExceptionsIndexed(log: Log, blocks: AsyncIterable<Block>): AsyncGenerator<Block> {
  for await (const block of blocks) {
    await indexExceptions(log, [block.facts]);
    yield block;
  }
}

/** Jobs settle one by one and out of order, so the blocks on either side of them grow together until they are full. */
function withSmallNeighbours(log: Log, { blocks }: Coverage, { fromId, toId, jobCount }: Stretch): IdSpan {
  const span = { fromId, toId };
  let room = blockSize(log) - jobCount;
  for (const block of blocks.filter((block) => block.toId === fromId - 1 || block.fromId === toId + 1)) {
    if (block.jobCount > room) continue;
    room -= block.jobCount;
    span.fromId = Math.min(span.fromId, block.fromId);
    span.toId = Math.max(span.toId, block.toId);
  }
  return span;
}

async function rollMonths({ index, blocks }: Coverage, signal: AbortSignal): Promise<void> {
  if (!index) return;
  const months = new Set(blocks.flatMap(monthsOf));
  for (const month of months) {
    if (!signal.aborted && !index.rolledMonths.includes(month)) await rollMonth(index.id, month);
  }
}

/** One stray date can make a block span centuries. Months that aren't rolled up are read day by day. */
function monthsOf(block: IndexedBlock): number[] {
  const [first, last] = daysOf(block)?.map(monthOf) ?? [];
  if (first === undefined || last === undefined) return [];
  return Array.from({ length: Math.min(last - first + 1, MOST_MONTHS_OF_BLOCK) }, (_, index) => last - index);
}
