import { dropReplacedRows } from "@/db/collected/clear-rows";
import { readCollection } from "@/db/queries/collections";
import { collections } from "@/db/schema/collections";
import type { Source } from "@/db/schema/sources";
import { store } from "@/db/store";
import { logger } from "@/lib/logger";
import { Problem } from "@/lib/problem";
import { awaitLease } from "@/services/background/lease";
import { Draft } from "./draft";

export function writeLeaseOf(source: Source): string {
  return `collect:${source.id}`;
}

/** Waits to be the source's only writer. What the work leaves uncommitted is taken back. */
export function withDraft<Result>(
  source: Source,
  stop: AbortSignal,
  work: (draft: Draft) => Promise<Result>,
): Promise<Result> {
  return awaitLease(writeLeaseOf(source), stop, async (signal) => {
    await store().insert(collections).values({ sourceId: source.id }).onConflictDoNothing();
    const state = await readCollection(source.id);
    if (!state) throw new Problem("not-found", `The source ${source.name} has been removed.`);

    const draft = new Draft(state, signal);
    await draft.discard();
    await dropReplacedRows({ sourceId: source.id, number: state.published });
    try {
      return await work(draft);
    } finally {
      // Nobody sees these rows, and the next writer takes them back if this fails.
      await draft.discard().catch((err) => logger().warn({ err }, "Unfinished rows could not be taken back yet"));
    }
  });
}

/** For a purge or its undo. Meanwhile nothing else writes the source's rows, and every one of them is published. */
export function withCollectedRows<Result>(
  source: Source,
  stop: AbortSignal,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  return withDraft(source, stop, (draft) => work(draft.signal));
}
