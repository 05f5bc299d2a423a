import { sumBy } from "es-toolkit/math";
import { mayHaveOrphans, surveyHours, sweptRows, tableOf } from "@/db/purge/sweep";
import type { Family, Target } from "@/db/purge/target";
import { Problem } from "@/lib/problem";
import type { Cutoffs, Policy } from "@/lib/retention/policy";
import type { PlannedSweep } from "@/lib/retention/purge";
import { DAY } from "@/lib/time/duration";
import type { PlanDraft } from "./plan-draft";
import { jobCutoffs } from "./plan-jobs";

type Sweep = Omit<PlannedSweep, "rows">;

/** The sweeps that a policy asks for. None reaches into the last 24 hours. */
export function sweepsOf(target: Target, policy: Policy, cutoffs: Cutoffs, now: Date): Sweep[] {
  if (target.source.kind !== "copystorm" && (policy.medic || cutoffs.ddl || cutoffs.fieldHistory)) {
    throw new Problem("invalid", "Only a CopyStorm source has Medic runs, a DDL log and field history.");
  }
  const { ddlLog, fieldHistory } = target;
  const sweeps = target.families.flatMap((family) => orphanSweeps(family, cutoffs));
  if (ddlLog && cutoffs.ddl) sweeps.push({ table: ddlLog.label, before: cutoffs.ddl, isOrphans: false });
  if (fieldHistory && cutoffs.fieldHistory) {
    const only = policy.fieldHistoryTables;
    sweeps.push({ table: fieldHistory.label, before: cutoffs.fieldHistory, only, isOrphans: false });
  }
  const latest = now.getTime() - DAY;
  return sweeps.map((sweep) => ({
    ...sweep,
    before: new Date(Math.min(Date.parse(sweep.before), latest)).toISOString(),
  }));
}

function orphanSweeps(family: Family, cutoffs: Cutoffs): Sweep[] {
  const ages = jobCutoffs(cutoffs, family.stream);
  if (!ages) return [];
  // A row that others refer to can only go together with them, as part of a job.
  const children = family.tables.filter((table) => table !== family.jobs && table.referencedBy.length === 0);
  return children.map((table) => ({
    table: table.label,
    before: new Date(table.holdsExceptions ? ages.withExceptions : ages.clean).toISOString(),
    isOrphans: true,
  }));
}

export async function planSweeps(target: Target, sweeps: Sweep[], draft: PlanDraft): Promise<void> {
  for (const sweep of sweeps) {
    const table = tableOf(target, sweep.table);
    if (sweep.isOrphans && !(await mayHaveOrphans(target, table))) continue;
    const { hours, undatedRows } = await surveyHours(target, table, sweptRows(target, sweep));
    const rows = sumBy(hours, (hour) => hour.rows);
    const bytes = sumBy(hours, (hour) => hour.bytes);
    if (rows > 0) draft.addSweep({ ...sweep, rows }, bytes);
    if (undatedRows > 0) draft.keep("no-date", { table: table.label }, undatedRows);
  }
}
