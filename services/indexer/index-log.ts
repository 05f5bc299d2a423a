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
import { blockSize, stretchesIn } from "./stretches";

const MOST_MONTHS_OF_BLOCK = 60;

type Sized = IdSpan & { jobCount: number };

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
  const blocks = new Set<Sized>(coverage.blocks);
  for await (const stretch of stretchesIn(log, coverage.gaps)) {
    if (signal.aborted) return;
    if (stretch.settled) yield readBlock(log, mergeInto(blocks, stretch, blockSize(log)));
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
function mergeInto(blocks: Set<Sized>, { fromId, toId, jobCount }: Sized, mostJobs: number): IdSpan {
  const merged = { fromId, toId, jobCount };
  for (const block of blocks) {
    const isNeighbour = block.toId === fromId - 1 || block.fromId === toId + 1;
    if (!isNeighbour || merged.jobCount + block.jobCount > mostJobs) continue;
    blocks.delete(block);
    merged.fromId = Math.min(merged.fromId, block.fromId);
    merged.toId = Math.max(merged.toId, block.toId);
    merged.jobCount += block.jobCount;
  }
  blocks.add(merged);
  return { fromId: merged.fromId, toId: merged.toId };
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
