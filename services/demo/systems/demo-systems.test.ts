import { expect, test } from "vitest";
import { openLog } from "@/db/log/open-log";
import { readPipeline } from "@/db/queries/archival/pipeline";
import { store } from "@/db/store";
import { DAY, HOUR } from "@/lib/time/duration";
import { addCollectedSource } from "@/testing/collected-source";
import { NEVER, setUpStore, VIEWER } from "@/testing/store";
import { bulkStory } from "./bulk-story";
import { updateDemoSystems } from "./demo-systems";
import { foresightStory } from "./foresight-story";
import { pegaStory } from "./pega-story";
import { scribeStory } from "./scribe-story";

setUpStore();

test("each system gets a month of jobs, but a source of the user's own is left alone", async () => {
  await addCollectedSource("scribe", "demo-scribe");
  await updateDemoSystems(new Date(), NEVER);
  const rows = await store().$client`
    select name, count(job_id) >= 50 as filled from stormlog.sources
    left join stormlog.collected_jobs on source_id = sources.id group by name order by name`;
  expect(rows.map(({ name, filled }) => `${name} ${filled}`)).toEqual([
    "demo-foresight true",
    "demo-pega true",
    "demo-salesforce true",
    "demo-scribe false",
  ]);
  expect((await readPipeline(await openLog(VIEWER, "demo-pega")))?.growth).toMatchObject({ from: expect.any(Number) });
});

test.each([bulkStory, scribeStory, pegaStory, foresightStory])(
  "story %# is the same when told in two parts",
  (story) => {
    const origin = Date.UTC(2026, 2, 4, 2, 10);
    const tell = (from: number, to: number) => story({ origin, from, to }).map((record) => JSON.stringify(record));
    const parts = [...tell(origin - 2 * DAY, origin), ...tell(origin - 2 * HOUR, origin + DAY)];
    expect(new Set(parts)).toEqual(new Set(tell(origin - 2 * DAY, origin + DAY)));
  },
);
