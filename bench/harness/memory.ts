import { execFile } from "node:child_process";
import { promisify } from "node:util";

export async function residentMiB(pid: number | undefined): Promise<number> {
  // A process that has just ended has none.
  const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", String(pid)]).catch(() => ({ stdout: "0" }));
  return Math.round(Number(stdout) / 1024);
}

/** The highest value that `read` gives while the work goes on. */
export async function peakDuring(
  work: Promise<unknown>,
  everyMs: number,
  read: () => Promise<number>,
): Promise<number> {
  const ended = work.then(
    () => true,
    () => true,
  );
  let peak = 0;
  do peak = Math.max(peak, await read());
  while (!(await Promise.race([ended, new Promise((resolve) => setTimeout(resolve, everyMs, false))])));
  return peak;
}
