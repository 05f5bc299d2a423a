import { eq, sql } from "drizzle-orm";
import { collections } from "@/db/schema/collections";
import type { Source } from "@/db/schema/sources";
import { store } from "@/db/store";
import { SECOND } from "@/lib/time/duration";
import { toProblem } from "@/lib/to-problem";
import type { Draft } from "./draft";
import { intervalOf, settingsDigest, settingsOfSource, systemOf, takesOnlyFiles } from "./source-settings";
import { updateRuns } from "./update-runs";
import { withDraft } from "./write-lease";

const OUR_FAULT = "Something went wrong in Stormlog. The server's log has the details.";

/** Collects what is new, from where the last collection stopped. A failure is noted on the source, and thrown. */
export function collectSource(source: Source, stop: AbortSignal): Promise<void> {
  return withDraft(source, stop, async (draft) => {
    await store().update(collections).set({ startedAt: sql`now()` }).where(eq(collections.sourceId, source.id));
    try {
      await collect(source, draft);
    } catch (error) {
      // One that was stopped stays due, and goes on at the next start.
      if (draft.signal.aborted) return;
      await noteEnd(source, toProblem(error)?.message ?? OUR_FAULT);
      throw error;
    }
    await noteEnd(source, null);
  });
}

async function collect(source: Source, draft: Draft): Promise<void> {
  const failure = takesOnlyFiles(source) ? undefined : await storePages(source, draft);
  // What came before a failure is shown all the same.
  await updateRuns(source, draft);
  await draft.commit();
  if (failure) throw failure;
}

/** Answers with the system's failure, if there was one. */
async function storePages(source: Source, draft: Draft): Promise<unknown> {
  const watermarkMadeFor = settingsDigest(source);
  const watermark = draft.state.watermarkMadeFor === watermarkMadeFor ? draft.state.watermark : null;
  try {
    for await (const page of systemOf(source).collect(settingsOfSource(source), { watermark, signal: draft.signal })) {
      await draft.commit(page.records, { watermark: page.watermark, watermarkMadeFor });
    }
    return undefined;
  } catch (error) {
    return error;
  }
}

async function noteEnd(source: Source, error: string | null): Promise<void> {
  const { nextAt, startedAt, failingSince } = collections;
  const wasAskedForMeanwhile = sql`${nextAt} > ${startedAt} and ${nextAt} <= now()`;
  const afterInterval = sql`now() + make_interval(secs => ${intervalOf(source) / SECOND})`;
  await store()
    .update(collections)
    .set({
      error,
      endedAt: sql`now()`,
      nextAt: sql`case when ${wasAskedForMeanwhile} then ${nextAt} else ${afterInterval} end`,
      succeededAt: error === null ? sql`now()` : undefined,
      failingSince: error === null ? null : sql`coalesce(${failingSince}, now())`,
    })
    .where(eq(collections.sourceId, source.id));
}
