import type { LogRecord } from "./records";
import { type CollectedPage, PAGE_SIZE } from "./system";

/** A step is about one call, so this bounds what a killed process has to ask for again. */
const MAX_STEPS_PER_PAGE = 25;

/**
 * Gathers a collector's steps into pages. The collector moves its watermark only after it has yielded the records that
 * the move stands for. What it had gathered before a failure is handed over first, so the next collection goes on there.
 */
export async function* inPages(steps: AsyncIterable<LogRecord[]>, watermark: object): AsyncGenerator<CollectedPage> {
  let gathered: LogRecord[][] = [];
  let size = 0;

  function takePage(): CollectedPage {
    const records = gathered.flat();
    gathered = [];
    size = 0;
    return { records, watermark: JSON.parse(JSON.stringify(watermark)) };
  }

  try {
    for await (const records of steps) {
      gathered.push(records);
      size += records.length;
      if (size >= PAGE_SIZE || gathered.length >= MAX_STEPS_PER_PAGE) yield takePage();
    }
  } catch (error) {
    yield takePage();
    throw error;
  }
  yield takePage();
}
