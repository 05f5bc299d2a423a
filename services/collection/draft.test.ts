import { sql } from "drizzle-orm";
import fc from "fast-check";
import { expect, test } from "vitest";
import type { EventRecord, LogRecord } from "@/collectors/records";
import { dropRowsOfRemovedSources } from "@/db/collected/clear-rows";
import { publishedRows } from "@/db/collected/published";
import { notePurged } from "@/db/collected/purged";
import { COLLECTED_TABLES } from "@/db/collected/tables";
import { readCollection } from "@/db/queries/collections";
import { collectedEvents, collectedExceptions, collectedJobIds, collectedJobs } from "@/db/schema/collected";
import type { Source } from "@/db/schema/sources";
import { store } from "@/db/store";
import { removeSource } from "@/services/sources/remove-source";
import { addCollectedSource, jobRecord } from "@/testing/collected-source";
import { ADMIN, NEVER, setUpStore } from "@/testing/store";
import { Draft } from "./draft";
import { storeRecords } from "./store-records";
import { withDraft } from "./write-lease";

setUpStore();

const event = (key: string, more = {}): EventRecord => ({
  type: "event",
  key,
  at: new Date(0),
  operation: "x",
  details: {},
  ...more,
});

async function shownJobs(source: Source) {
  const rows = await store().select().from(collectedJobs).where(publishedRows(collectedJobs, source.id));
  expect(new Set(rows.map(({ ref }) => ref)).size).toBe(rows.length);
  return Object.fromEntries(rows.map(({ ref, copied }) => [ref, copied]));
}

async function storedRows(source: Source) {
  const counts = Object.values(COLLECTED_TABLES).map((table) => store().$count(table, sql`source_id = ${source.id}`));
  return (await Promise.all(counts)).reduce((sum, count) => sum + count);
}

/** As a killed process leaves it: written, and neither published nor taken back. */
async function abandonedDraft(source: Source) {
  await storeRecords(source, [], NEVER);
  return new Draft((await readCollection(source.id)) ?? expect.unreachable(), NEVER);
}

test("readers see exactly the committed pages, whatever fails or is killed in between", async () => {
  const record = fc.record({
    ref: fc.constantFrom("a", "b", "c", "d"),
    copied: fc.nat(2),
    partial: fc.constantFrom(true, undefined),
  });
  const writer = fc.record({
    pages: fc.array(fc.array(record, { maxLength: 5 }), { maxLength: 3 }),
    end: fc.constantFrom("commit", "commit", "fail", "kill"),
  });
  let run = 0;

  const property = fc.asyncProperty(fc.array(writer, { minLength: 2, maxLength: 4 }), async (writers) => {
    const source = await addCollectedSource("scribe", `model-${run++}`);
    const model = new Map<string, { copied: number; partial?: boolean }>();
    const expected = () => Object.fromEntries([...model].map(([ref, { copied }]) => [ref, copied]));

    for (const { pages, end } of writers) {
      const write = async (draft: Draft) => {
        await draft.write(pages.map((page) => page.map(({ ref, ...more }) => jobRecord(ref, more))));
        expect(await shownJobs(source)).toEqual(expected());
        if (end === "commit") await draft.commit();
      };
      await (end === "kill" ? write(await abandonedDraft(source)) : withDraft(source, NEVER, write));

      for (const { ref, ...row } of end === "commit" ? pages.flat() : []) {
        if (!row.partial || !model.has(ref) || model.get(ref)?.partial) model.set(ref, row);
      }
      expect(await shownJobs(source)).toEqual(expected());
    }
    await storeRecords(source, [], NEVER);
    expect(await storedRows(source)).toBe(model.size);
  });
  await fc.assert(property, { seed: 6, numRuns: 25 });
});

test("rows come out once and exceptions in their order, however new and stored keys are mixed", async () => {
  const page = fc.uniqueArray(fc.constantFrom(..."abcdeFGH"), { maxLength: 5 });
  let run = 0;
  const property = fc.asyncProperty(fc.array(fc.array(page, { maxLength: 5 }), { maxLength: 3 }), async (writers) => {
    const source = await addCollectedSource("pega", `mixed-${run++}`);
    const toRecords = (key: string): LogRecord[] => [event(key), { type: "exception", key, jobRef: key, message: "m" }];
    let added = 0;
    for (const pages of writers) {
      await withDraft(source, NEVER, async (draft) => {
        await draft.write(pages.map((keys) => keys.flatMap(toRecords)));
        await draft.commit();
        added += draft.added.event ?? 0;
      });
    }
    const keys = [...new Set(writers.flat(2))];
    const [stored] = await store().execute(sql`select
      to_json(array(select key from ${collectedEvents} where source_id = ${source.id} order by key)) as events,
      to_json(array(select key || ref from ${collectedExceptions} join ${collectedJobIds} using (source_id, job_id)
        where source_id = ${source.id} order by position)) as exceptions`);
    expect({ ...stored, added }).toEqual({
      events: keys.toSorted(),
      exceptions: keys.map((key) => key + key),
      added: keys.length,
    });
  });
  await fc.assert(property, { seed: 6, numRuns: 25 });
});

test("sources that are written at the same time get job numbers of their own", async () => {
  const sources = await Promise.all(["a", "b", "c"].map((name) => addCollectedSource("scribe", `together-${name}`)));
  const pages = Array.from({ length: 30 }, (_, page) => [0, 1, 2].map((job) => jobRecord(`${page}-${job}`)));
  await Promise.all(
    sources.map((source) => withDraft(source, NEVER, (draft) => draft.write(pages).then(() => draft.commit()))),
  );
  const ids = await store().execute(sql`
    select distinct job_id from ${collectedJobs} join ${collectedJobIds} using (source_id, job_id, ref)
    where source_id in ${sources.map(({ id }) => id)}`);
  expect(ids).toHaveLength(270);
});

test("a writer that lost its turn can publish nothing", async () => {
  const source = await addCollectedSource("scribe", "stalled");
  const stalled = await abandonedDraft(source);
  await stalled.write([[jobRecord("first half")]]);
  await storeRecords(source, [], NEVER);

  await expect(stalled.commit([jobRecord("second half")])).rejects.toThrow(/another process took it over/);
  expect(await storedRows(source)).toBe(0);
});

test("a writer that lost its turn numbers no job behind the back of the one that has it", async () => {
  const source = await addCollectedSource("scribe", "woken");
  const stalled = await abandonedDraft(source);
  await withDraft(source, NEVER, async (draft) => {
    await draft.write([[jobRecord("1", { copied: 1 })]]);
    await expect(stalled.write([[jobRecord("2")]])).rejects.toThrow(/another process took it over/);
    await draft.commit([jobRecord("2", { copied: 2 })]);
  });
  expect(await shownJobs(source)).toEqual({ 1: 1, 2: 2 });
});

test("a job's fields keep their order, and another order alone is no change", async () => {
  const source = await addCollectedSource("scribe", "ordered");
  await storeRecords(source, [jobRecord("a", { details: { Solution: "s", Id: 1 } })], NEVER);
  await storeRecords(source, [jobRecord("a", { details: { Id: 1, Solution: "s" } })], NEVER);
  const [{ details }] = await store().select().from(collectedJobs).where(publishedRows(collectedJobs, source.id));
  expect(Object.keys(details)).toEqual(["Solution", "Id"]);
});

test("an event keeps its link when it is stored again, and a link that was never published moves nothing", async () => {
  const source = await addCollectedSource("pega", "links");
  const shown = () => store().select().from(collectedEvents).where(publishedRows(collectedEvents, source.id));
  await storeRecords(source, [{ type: "event-link", key: "e", jobRef: "run" }, event("e")], NEVER);
  const [{ jobId }] = await shown();
  expect(jobId).toBeGreaterThan(0);

  await withDraft(source, NEVER, (draft) => draft.write([[{ type: "event-link", key: "e", jobRef: null }]]));
  await storeRecords(source, [event("e", { details: { Region: "North" } })], NEVER);
  expect(await shown()).toMatchObject([{ jobId, details: { Region: "North" } }]);
});

test("purged rows don't come back, others as old still come, and restored ones are kept up to date", async () => {
  const source = await addCollectedSource("pega", "purged");
  const records: LogRecord[] = [
    jobRecord("old", { copied: 1 }),
    { type: "exception", key: "of-job", jobRef: "old", message: "m" },
    { type: "exception", key: "runless", message: "m" },
    event("e"),
  ];
  await storeRecords(source, records, NEVER);
  const ofSource = sql`source_id = ${source.id}`;
  const archived = await store().select().from(collectedJobs).where(ofSource);
  await store().transaction(async (tx) => {
    for (const table of [collectedJobs, collectedExceptions, collectedEvents]) {
      await notePurged(tx, table, ofSource);
      await tx.delete(table).where(ofSource);
    }
  });

  await storeRecords(source, [...records, jobRecord("never seen", { copied: 2 })], NEVER);
  expect(await shownJobs(source)).toEqual({ "never seen": 2 });
  expect(await storedRows(source)).toBe(1);

  await store().insert(collectedJobs).values(archived);
  await storeRecords(source, [jobRecord("old", { copied: 3 })], NEVER);
  expect(await shownJobs(source)).toEqual({ old: 3, "never seen": 2 });
});

test("a removed source's rows are cleared away, and no other's", async () => {
  const [removed, kept] = [await addCollectedSource("pega", "removed"), await addCollectedSource("pega", "kept")];
  for (const source of [removed, kept]) await storeRecords(source, [jobRecord("a"), event("e")], NEVER);
  const writing = await abandonedDraft(removed);
  await removeSource(ADMIN, { name: "removed", confirmation: "removed" });
  await expect(writing.write([[jobRecord("b")]])).rejects.toThrow(/was removed/);
  await dropRowsOfRemovedSources(NEVER);
  expect([await storedRows(removed), await storedRows(kept), await readCollection(removed.id)]).toEqual([
    0,
    2,
    undefined,
  ]);
});
