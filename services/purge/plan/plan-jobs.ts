import { or, type SQL, sql } from "drizzle-orm";
import type { Stream } from "@/db/log/log";
import { jobs } from "@/db/log/shape";
import type { Anchors } from "@/db/purge/anchors";
import { nextJobIds, surveyJobs } from "@/db/purge/survey-jobs";
import type { Family, Target } from "@/db/purge/target";
import { readTarget } from "@/db/purge/transaction";
import { readPinsByJob } from "@/db/queries/retention/pins";
import type { PlannedJob } from "@/db/schema/retention";
import { store } from "@/db/store";
import { LOWEST_ID } from "@/lib/jobs/id-spans";
import { readAhead } from "@/lib/read-ahead";
import { type KeepRules, reasonToKeep } from "@/lib/retention/keep-rules";
import type { Cutoffs } from "@/lib/retention/policy";
import type { PurgeRequest } from "@/lib/retention/purge";
import type { PlanDraft } from "./plan-draft";

/** Without an index each page costs a scan of the child tables, so there should be fewer. */
const JOBS_PER_PAGE = { indexed: 5000, unindexed: 40_000 };

type SurveyedPage = Awaited<ReturnType<typeof surveyJobs>>;

/** Null where a stream's jobs are not purged by age. */
export function jobCutoffs(cutoffs: Cutoffs | null, stream: Stream): KeepRules["cutoffs"] {
  const clean = cutoffs?.[stream];
  if (!clean) return null;
  // The longer age holds for Medic runs too, unless their own is longer still.
  const withExceptions = cutoffs.jobsWithExceptions === cutoffs.jobs ? clean : (cutoffs.jobsWithExceptions ?? clean);
  return { clean: Date.parse(clean), withExceptions: Math.min(Date.parse(clean), Date.parse(withExceptions)) };
}

/** The condition for the family's jobs that the request is about, or undefined if it is about none. */
export function candidatesOf(request: PurgeRequest, cutoffs: Cutoffs | null, family: Family): SQL | undefined {
  if ("jobs" in request) {
    return request.stream === family.stream ? or(...request.jobs.map((ref) => family.log.jobWithRef(ref))) : undefined;
  }
  const cutoff = cutoffs?.[family.stream];
  return cutoff ? sql`(${jobs.lastActiveAt} < ${cutoff}::timestamptz) is not false` : undefined;
}

/** Sorts the candidates into those that go and those that are kept, a page at a time. */
export async function planJobs(
  target: Target,
  { family, candidates, anchors }: { family: Family; candidates: SQL; anchors: Anchors },
  draft: PlanDraft,
): Promise<void> {
  const rules: KeepRules = {
    now: draft.now.getTime(),
    cutoffs: jobCutoffs(draft.plan.cutoffs, family.stream),
    anchors: anchors.reasons,
    pins: await readPinsByJob(store(), target, family.stream),
  };
  for await (const page of readAhead(surveyPages(target, family, candidates))) {
    draft.jobsSeen += page.length;
    const going: PlannedJob[] = [];
    for (const job of page) {
      const reason = reasonToKeep(job, rules);
      if (reason) draft.keep(reason, family.stream, 1, job.ref);
      else going.push([job.id, job.startedAt, job.bytes, ...job.rows]);
    }
    await draft.addJobs(family, going);
  }
}

/** Two pages are surveyed at a time, on the two connections that a purge has. */
async function* surveyPages(target: Target, family: Family, candidates: SQL): AsyncGenerator<SurveyedPage> {
  const limit = family.log.childrenIndexed ? JOBS_PER_PAGE.indexed : JOBS_PER_PAGE.unindexed;
  const surveys: Promise<SurveyedPage>[] = [];
  let ids: number[] = [];
  do {
    const after = ids.at(-1) ?? LOWEST_ID - 1;
    const page = await readTarget(target, (tx) => nextJobIds(tx, family, candidates, { after, limit }));
    const survey = readTarget(target, (tx) => surveyJobs(tx, family, page));
    // Its failure is raised when its time comes.
    survey.catch(() => {});
    if (surveys.push(survey) === 2) yield* surveys.splice(0, 1);
    ids = page;
  } while (ids.length === limit);
  yield* surveys;
}
