import { sum } from "es-toolkit/math";
import { diskBytesOf } from "@/db/purge/table-sizes";
import type { Family, Target } from "@/db/purge/target";
import { type PlannedJob, plannedJobs } from "@/db/schema/retention";
import { store } from "@/db/store";
import type { KeepReason } from "@/lib/retention/keep-rules";
import { type Kept, type Plan, type PlannedSweep, totalOf } from "@/lib/retention/purge";

const MOST_EXAMPLES = 8;

/** Errs towards a larger archive: log rows usually shrink to a fifth or less. */
const GZIP_RATIO = 1 / 3;

/** A plan while it is being worked out. Its jobs go to the database as they are found. */
export class PlanDraft {
  jobsSeen = 0;
  private jobCount = 0;
  private csvBytes = 0;

  constructor(
    private readonly id: string,
    readonly plan: Plan,
    readonly now: Date,
  ) {}

  async addJobs({ stream, tables }: Family, jobs: PlannedJob[]): Promise<void> {
    if (jobs.length === 0) return;
    await store().insert(plannedJobs).values({ purgeId: this.id, position: this.jobCount, stream, jobs });
    this.jobCount += jobs.length;

    for (const [, startedAt, bytes, ...rows] of jobs) {
      this.csvBytes += bytes;
      for (const [index, { label }] of tables.entries()) this.count(label, rows[index] ?? 0);
      const bar = startedAt !== null && this.plan.chart.find(({ from, to }) => from <= startedAt && startedAt < to);
      if (bar) Object.assign(bar, { goes: bar.goes + 1, stays: bar.stays - 1 });
    }
  }

  addSweep(sweep: PlannedSweep, bytes: number): void {
    this.plan.sweeps.push(sweep);
    this.count(sweep.table, sweep.rows);
    this.csvBytes += bytes;
  }

  keep(reason: KeepReason, of: Kept["of"], count: number, example?: string): void {
    const known = this.plan.kept.find((kept) => kept.reason === reason && kept.of === of);
    const kept = known ?? { reason, of, count: 0, examples: [] };
    if (!known) this.plan.kept.push(kept);
    kept.count += count;
    if (example !== undefined && kept.examples.length < MOST_EXAMPLES) kept.examples.push(example);
  }

  finish({ tables }: Target): Plan {
    const { rows } = this.plan;
    const bytesPerRow = this.csvBytes / (totalOf(rows) || 1);
    const freed = tables.map((table) => {
      const going = rows[table.label] ?? 0;
      return diskBytesOf(table, going) ?? Math.min(table.diskBytes, going * bytesPerRow);
    });
    return {
      ...this.plan,
      freedBytes: Math.round(sum(freed)),
      archiveBytes: Math.ceil(this.csvBytes * GZIP_RATIO),
    };
  }

  private count(table: string, rows: number): void {
    this.plan.rows[table] = (this.plan.rows[table] ?? 0) + rows;
  }
}
