import { findPurge } from "@/db/queries/retention/purges";
import type { Purge } from "@/db/schema/retention";
import { COMMAND_LINE } from "@/lib/access";
import { formatCount, formatDuration, formatExact } from "@/lib/format";
import { advanceOf } from "@/lib/retention/advance";

const BAR_WIDTH = 24;
const REDRAW_MS = 250;
const LOG_LINE_MS = 5000;
const CLEAR_LINE = "\r\x1b[K";

/** Shows a purge's progress on standard error while the work runs, be it in this process or in another. */
export async function withProgressBar<Result>(id: string, work: Promise<Result>): Promise<Result> {
  const { isTTY, columns } = process.stderr;
  let isOver = false;
  const draw = async (): Promise<void> => {
    const purge = await findPurge(COMMAND_LINE, id).catch(() => null);
    if (!purge || isOver) return;
    const line = progressLine(purge);
    process.stderr.write(isTTY ? CLEAR_LINE + line.slice(0, (columns || Infinity) - 1) : `${line}\n`);
  };
  const timer = setInterval(draw, isTTY ? REDRAW_MS : LOG_LINE_MS);
  try {
    return await work;
  } finally {
    isOver = true;
    clearInterval(timer);
    if (isTTY) process.stderr.write(CLEAR_LINE);
  }
}

function progressLine(purge: Purge): string {
  const { done, total, pace, waitingFor } = advanceOf(purge);
  const bar = "█".repeat(Math.round((BAR_WIDTH * done) / (total || 1))).padEnd(BAR_WIDTH, "░");
  const rate = pace ? `${formatCount(pace.perSecond)} a second, ${formatDuration(pace.leftMs)} left` : "";
  return `${bar} ${formatExact(done)} of ${formatExact(total)} rows  ${waitingFor ? `Waiting: ${waitingFor}` : rate}`;
}
