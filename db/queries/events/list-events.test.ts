import { beforeAll, expect, test } from "vitest";
import { readTextPart } from "@/db/queries/long-text";
import { allPages } from "@/testing/all-pages";
import { addCollectedSource, importText } from "@/testing/collected-source";
import { setUpStore, VIEWER } from "@/testing/store";
import { countEvents } from "./count-events";
import { eventFiltersSchema } from "./event-filters";
import { findEvent } from "./find-event";
import { listEvents } from "./list-events";

setUpStore();

const ETL_LOG = `STAMP,USER_ID,OP,OP_SUCC,OBJ_ID,DESCR,REGION
2026-03-04 10:00,etl,Fertig,1,A,end,
2026-03-04 10:00,etl,Add records,1,A,add,North
2026-03-04 10:00,etl,Add records,0,A,50%,South
2026-03-04 10:00,etl,Start,1,A,start,
2026-03-04 12:00,"Admin, Main",Vacuum,1,B,outside,`;
const PEGA_LOG = "ERROR - 2026-03-04 11:00:00,000 Archival-Purger : Claim-C-7\njava.io.IOException: disk full";

beforeAll(async () => {
  await importText(await addCollectedSource("foresight", "etl", { endWords: "fertig" }), ETL_LOG);
  await importText(await addCollectedSource("pega", "pega"), PEGA_LOG);
});

const list = (filters: object) => listEvents(VIEWER, eventFiltersSchema.parse(filters));
const messages = async (filters: object) => (await list(filters)).items.map(({ message }) => message);

test.each([
  [{ user: "Admin, Main" }, ["outside"]],
  [{ source: "etl", run: "outside" }, ["outside"]],
  [{ operation: "Add records", success: "false" }, ["50%"]],
  [{ q: "north" }, ["add"]],
  [{ q: "%" }, ["50%"]],
  [{ q: "region" }, []],
  [{ q: "DISK FULL", category: "failure" }, ["Archival-Purger : Claim-C-7"]],
  [{ from: "2026-03-04T11:00Z" }, ["outside", "Archival-Purger : Claim-C-7"]],
])("%j finds %j", async (filters, expected) => expect(await messages(filters)).toEqual(expected));

test("a run's events begin with its start and end with its completion, in the source's wording", async () => {
  const [{ job }] = (await list({ q: "start" })).items;
  const { items } = await list({ source: "etl", job, sort: "at" });
  expect(items.map(({ category }) => category)).toEqual(["start", "add", "add", "end"]);
});

test.each(["at", "-at"])("pages sorted by %s add up to the whole, across sources", async (sort) => {
  const seen = (await allPages((cursor) => list({ sort, cursor, limit: 2 }))).map(({ message }) => message);
  expect(seen.sort()).toEqual(["50%", "Archival-Purger : Claim-C-7", "add", "end", "outside", "start"]);
});

test("the counts of a filter's choices heed the other filters", async () => {
  expect(await countEvents(VIEWER, eventFiltersSchema.parse({ success: "false" }), "operation")).toEqual([
    { value: "Add records", count: 1 },
    { value: "Archival-Purger", count: 1 },
  ]);
});

test("an event's text holds its stack trace, and a share link without text gets no event", async () => {
  const [{ id }] = (await list({ source: "pega" })).items;
  const { text } = await readTextPart((await findEvent(VIEWER, "pega", id)).text, 0, 1000);
  expect(text).toBe("Archival-Purger : Claim-C-7\njava.io.IOException: disk full");

  const visitor = { kind: "visitor" as const, sourceIds: [1, 2], seesText: false };
  await expect(listEvents(visitor, eventFiltersSchema.parse({}))).rejects.toThrow("doesn't include the log's text");
  await expect(findEvent(VIEWER, "etl", id)).rejects.toThrow("There is no such event");
});
