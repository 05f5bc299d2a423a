import { randomBytes } from "node:crypto";
import { and, eq, lt } from "drizzle-orm";
import { readAnchors } from "@/db/purge/anchors";
import { countJobsByPeriod } from "@/db/purge/job-periods";
import { assertReadable } from "@/db/purge/obstacles";
import { openTarget } from "@/db/purge/open-target";
import { readSnapshot, tableOf } from "@/db/purge/sweep";
import type { Family, Target } from "@/db/purge/target";
import { readTarget } from "@/db/purge/transaction";
import { purges } from "@/db/schema/retention";
import type { Source } from "@/db/schema/sources";
import { store } from "@/db/store";
import { type Cutoffs, cutoffsOf } from "@/lib/retention/policy";
import { NO_PROGRESS, type Plan, type PurgeRequest } from "@/lib/retention/purge";
import { DAY } from "@/lib/time/duration";
import { PlanDraft } from "./plan-draft";
import { candidatesOf, planJobs } from "./plan-jobs";
import { planSweeps, sweepsOf } from "./plan-sweeps";

/** Long past its hour, so that a stale tab is told that its preview has expired. */
const PREVIEWS_KEPT_MS = DAY;

/** Works out exactly what a request would delete. The purge's row has an empty plan until the caller stores this one. */
export async function makePlan(source: Source, request: PurgeRequest): Promise<{ id: string; plan: Plan }> {
  const now = new Date();
  const cutoffs = "policy" in request ? cutoffsOf(request.policy, now) : null;
  if (cutoffs && source.kind !== "copystorm") cutoffs.medic = null;
  const target = await openTarget(source);
  const sweeps = "policy" in request && cutoffs ? sweepsOf(target, request.policy, cutoffs, now) : [];
  const selections = target.families.flatMap((family) => {
    const candidates = candidatesOf(request, cutoffs, family);
    return candidates ? [{ family, candidates }] : [];
  });
  const families = selections.map(({ family }) => family);
  const swept = sweeps.map((sweep) => tableOf(target, sweep.table));
  await assertReadable(target, [...new Set([...families.flatMap((family) => family.tables), ...swept])]);

  const id = newPurgeId(now);
  // Each reads every job, on one of the purge's two connections.
  const [plan, anchored] = await Promise.all([
    emptyPlan(target, families, cutoffs, now),
    readTarget(target, (tx) =>
      Promise.all(selections.map(async (chosen) => ({ ...chosen, anchors: await readAnchors(tx, chosen.family) }))),
    ),
  ]);
  await store().insert(purges).values({
    id,
    sourceId: source.id,
    sourceName: source.name,
    request,
    plan,
    previewedAt: now,
    progress: NO_PROGRESS,
  });

  const draft = new PlanDraft(id, plan, now);
  const planAllJobs = async (): Promise<void> => {
    for (const selection of anchored) await planJobs(target, selection, draft);
  };
  await Promise.all([planAllJobs(), planSweeps(target, sweeps, draft)]);
  if ("jobs" in request && draft.jobsSeen < request.jobs.length) {
    draft.keep("gone", request.stream, request.jobs.length - draft.jobsSeen);
  }
  return { id, plan: draft.finish(target) };
}

export async function discardOldPreviews(): Promise<void> {
  const isOld = lt(purges.previewedAt, new Date(Date.now() - PREVIEWS_KEPT_MS));
  await store()
    .delete(purges)
    .where(and(eq(purges.status, "previewed"), isOld));
}

/** `20270131-083000-5f3a9c1e`, so that archive folders sort by time. */
function newPurgeId(now: Date): string {
  const time = now.toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
  return `${time}-${randomBytes(4).toString("hex")}`;
}

async function emptyPlan(target: Target, families: Family[], cutoffs: Cutoffs | null, now: Date): Promise<Plan> {
  const { identity, place, timeZone, tables } = target;
  const periods = await readTarget(target, (tx) => countJobsByPeriod(tx, families, now));
  return {
    ...{ identity, place, timeZone, cutoffs },
    snapshot: await readSnapshot(target.db),
    rows: Object.fromEntries(tables.map(({ label }) => [label, 0])),
    sweeps: [],
    kept: [],
    chart: periods.map(({ from, to, jobs }) => ({ from: from.getTime(), to: to.getTime(), goes: 0, stays: jobs })),
    freedBytes: 0,
    archiveBytes: 0,
  };
}
