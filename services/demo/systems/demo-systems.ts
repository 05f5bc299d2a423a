import { eq } from "drizzle-orm";
import { chunk } from "es-toolkit/array";
import { PAGE_SIZE } from "@/collectors/system";
import { readCollection } from "@/db/queries/collections";
import { type Source, sources } from "@/db/schema/sources";
import { store } from "@/db/store";
import { COLLECTED_KINDS, type CollectedKind } from "@/lib/systems/collected-systems";
import { DAY, HOUR, MINUTE } from "@/lib/time/duration";
import { updateRuns } from "@/services/collection/update-runs";
import { withDraft } from "@/services/collection/write-lease";
import { bulkStory } from "./bulk-story";
import { foresightStory } from "./foresight-story";
import { pegaStory } from "./pega-story";
import { scribeStory } from "./scribe-story";
import type { Story } from "./story";

const HISTORY = 30 * DAY;
const PAUSE = MINUTE;
/** Longer than any run, so that one that was under way at the last update is told to its end. */
const OVERLAP = 2 * HOUR;

const SYSTEMS: Record<CollectedKind, { name: string; story: Story }> = {
  "salesforce-bulk": { name: "demo-salesforce", story: bulkStory },
  scribe: { name: "demo-scribe", story: scribeStory },
  pega: { name: "demo-pega", story: pegaStory },
  foresight: { name: "demo-foresight", story: foresightStory },
};

/** Gives the demo a source for each of the other four systems, and brings their invented history up to the present. */
export async function updateDemoSystems(origin: Date, signal: AbortSignal): Promise<void> {
  for (const kind of COLLECTED_KINDS) {
    const { name, story } = SYSTEMS[kind];
    const source = await findOrAdd(kind, name);
    if (!source) continue;

    const now = Date.now();
    const reached = Number((await readCollection(source.id))?.watermark ?? 0);
    if (now - reached < PAUSE) continue;

    const records = story({ origin: origin.getTime(), from: Math.max(reached - OVERLAP, now - HISTORY), to: now });
    await withDraft(source, signal, async (draft) => {
      await draft.write(chunk(records, PAGE_SIZE));
      await updateRuns(source, draft);
      await draft.commit([], { watermark: now });
    });
  }
}

/** Undefined if a source of the user's own has the name. */
async function findOrAdd(kind: CollectedKind, name: string): Promise<Source | undefined> {
  const [known] = await store().select().from(sources).where(eq(sources.name, name));
  if (known) return known.origin === "demo" ? known : undefined;
  const [added] = await store()
    .insert(sources)
    .values({ name, kind, origin: "demo" })
    .onConflictDoNothing()
    .returning();
  return added;
}
