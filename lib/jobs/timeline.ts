import { withKeys } from "./table-page";

const MOST_LANES = 30;

type TimedTable = { name: string; startedAt: Date | null; endedAt: Date | null; seconds: number | null };
type Trouble = { name: string; exceptions: number; firstAt: Date | null };

/** `unlogged`: an exception names the table, but the job has no row for it. */
export type Lane = { name: string; from: number; to: number; state: "done" | "open" | "unlogged"; exceptions: number };

export type Timeline = { lanes: (Lane & { key: string })[]; from: number; to: number; total: number };

type Bounds = { startedAt: Date | null; lastActiveAt: Date | null; status: string };

/** When each table was copied. Of very many, those with exceptions and then the longest are kept. */
export function timelineOf(job: Bounds, tables: TimedTable[], troubles: Trouble[], now: number): Timeline | null {
  const lastActive = job.status === "running" ? now : job.lastActiveAt?.getTime();
  const exceptions = new Map(troubles.map((trouble) => [trouble.name, trouble.exceptions]));
  const logged = new Set(tables.map((table) => table.name));

  const copies = tables.flatMap(({ name, startedAt, endedAt, seconds }): Lane[] => {
    if (!startedAt) return [];
    const from = startedAt.getTime();
    const end = endedAt?.getTime() ?? (seconds === null ? null : from + seconds * 1000);
    const to = Math.max(from, end ?? lastActive ?? from);
    return [{ name, from, to, state: end === null ? "open" : "done", exceptions: exceptions.get(name) ?? 0 }];
  });
  const failures = troubles.flatMap(({ name, firstAt, exceptions }): Lane[] => {
    const at = (firstAt ?? job.startedAt)?.getTime();
    return at === undefined || logged.has(name) ? [] : [{ name, from: at, to: at, state: "unlogged", exceptions }];
  });
  const all = [...copies, ...failures];
  if (all.length === 0) return null;

  const lanes = all
    .sort((a, b) => Math.sign(b.exceptions) - Math.sign(a.exceptions) || b.to - b.from - (a.to - a.from))
    .slice(0, MOST_LANES)
    .sort((a, b) => a.from - b.from);
  const from = Math.min(...lanes.map((lane) => lane.from), job.startedAt?.getTime() ?? Number.POSITIVE_INFINITY);
  const to = Math.max(...lanes.map((lane) => lane.to), job.lastActiveAt?.getTime() ?? from, from + 1);
  return { lanes: withKeys(lanes), from, to, total: all.length };
}
