import { expect, onTestFinished, test } from "vitest";
import { DAY, MINUTE } from "@/lib/time/duration";
import { fakeClock, MemorySource } from "@/testing/collecting";
import { API_TOKEN, type StandInRun, startScribe } from "@/testing/stand-ins/scribe";
import { describeUse } from "./allowance";
import { scribeSettings } from "./settings";

const time = (minutes: number) => new Date(Date.UTC(2026, 2, 1) + minutes * MINUTE).toISOString().replace("Z", "0000Z");
const run = (id: number, more = {}): StandInRun => ({
  id,
  start: time(10 * id),
  stop: time(10 * id + 2),
  result: "CompletedSuccessfully",
  recordsProcessed: 100,
  ...more,
});
const withErrors = (id: number, count = 1) =>
  run(id, {
    result: "CompletedWithErrors",
    errors: Array(count).fill({ errorMessage: "Duplicate key", errorDetail: "Key 7 exists", sourceEntity: "Contact" }),
  });
const runs = (count: number, make = run) => Array.from({ length: count }, (_, index) => make(index + 1));

async function setUp(history: StandInRun[], settings = {}, otherHistory: StandInRun[] = []) {
  const clock = fakeClock();
  const scribe = await startScribe(
    [
      { id: 11, name: "Sales", solutions: [{ id: "aaaa-1", name: "Contacts", history }] },
      { id: 12, name: "Finance", solutions: [{ id: "bbbb-2", name: "Invoices", history: otherHistory }] },
    ],
    clock.now,
  );
  onTestFinished(scribe.close);
  return { scribe, clock, source: new MemorySource("scribe", { ...scribe.settings, ...settings }, clock) };
}

test("every organization's runs come with all their fields and errors, and its token doesn't", async () => {
  const fields = {
    isReprocessJob: true,
    reprocessRecordsRemaining: 0,
    duration: 120.5,
    isSourceDataLocal: false,
    processExecutionId: "c-3",
  };
  const fatal = run(1, { result: "FatalError", details: "Login failed\r\n   at Scribe.Connect()" });
  const { scribe, source } = await setUp([{ ...withErrors(1, 503), ...fields }], {}, [fatal]);
  const records = await source.collect();

  expect(source.all("job")).toMatchObject([
    { config: "Contacts", status: "exceptions", nativeStatus: "CompletedWithErrors", copied: 100, failed: 503 },
    { config: "Invoices", status: "failed", endedAt: new Date("2026-03-01T00:12:00Z") },
  ]);
  expect(source.all("job")[0].details).toEqual({
    Id: "1",
    Organization: "Sales",
    "Organization id": "11",
    "Solution id": "aaaa-1",
    "Reprocess job": true,
    "Records to reprocess": 0,
    "Reported duration": 120.5,
    "Source data local": false,
    "Process execution id": "c-3",
  });
  expect(
    source.all("exception").filter(({ message }) => message === "Duplicate key (source entity Contact)"),
  ).toHaveLength(503);
  expect(source.all("exception").at(-1)?.message).toBe("Login failed");
  expect(JSON.stringify([records, source.watermark])).not.toContain(API_TOKEN);
  expect(new Set(scribe.calls.map(({ method }) => method))).toEqual(new Set(["GET"]));
});

test("the watermark waits for the oldest unfinished run, whose result is then updated", async () => {
  const history = [run(1), run(2, { result: "InProgress", stop: null }), withErrors(3)];
  const { scribe, source } = await setUp(history);
  await source.collect();
  expect(source.all("job")[1]).toMatchObject({ status: "running", endedAt: undefined });

  history[1] = withErrors(2);
  scribe.calls.length = 0;
  expect(await source.collect()).toMatchObject([{ type: "job", status: "exceptions" }, { type: "exception" }]);
  expect(scribe.calls.filter(({ url }) => url.pathname.endsWith("/errors"))).toHaveLength(1);

  scribe.calls.length = 0;
  expect(await source.collect()).toEqual([]);
  const asked = scribe.calls.find(({ url }) => url.pathname.endsWith("aaaa-1/history"));
  expect(asked?.url.searchParams.get("laterThanDate")).toBe("2026-03-01T00:29:00.000Z");
  expect(source.all("job")).toHaveLength(3);
});

test.each([
  { honoursSortOrder: true, maxOffset: 500 },
  { honoursSortOrder: false, maxOffset: Number.POSITIVE_INFINITY },
])("a long history is read whole when Scribe has %j", async (behaviour) => {
  const { scribe, source } = await setUp(runs(1700));
  Object.assign(scribe.behaviour, behaviour);
  await source.collect();
  expect(source.all("job")).toHaveLength(1700);
});

test("calls stay under 60 a minute, across collections too", async () => {
  const history = runs(45, withErrors);
  const { scribe, source } = await setUp(history);
  await source.collect();
  history.push(...runs(130, withErrors).slice(45));
  await source.collect();
  expect(source.all("exception")).toHaveLength(130);
  expect(scribe.refused).toEqual([]);
});

test("the daily share stops one organization, shows its use, and is new the next day", async () => {
  const { clock, scribe, source } = await setUp(runs(200, withErrors), { dailyShare: "1" }, [run(1)]);
  await expect(source.collect()).rejects.toThrow("paused after 150 of today's 150 calls");
  expect(scribe.calls.filter(({ url }) => url.pathname.includes("/orgs/11/"))).toHaveLength(150);
  expect(source.all("job")).toHaveLength(201);
  expect(describeUse(scribeSettings.parse(source.settings), source.watermark, clock.now())).toBe(
    "Calls today (UTC): Sales 150, Finance 2. Stormlog takes at most 150 of Scribe's 15,000 for each organization.",
  );

  await clock.sleep(0.9 * DAY);
  await source.collect();
  expect(source.all("exception")).toHaveLength(200);
});

test("throttling is waited out once, and then the organization is left alone", async () => {
  const { clock, scribe, source } = await setUp([run(1)]);
  scribe.fail(/aaaa-1\/history/, { status: 403, body: "Rate Limit Exceeded" }, 3);
  await expect(source.collect()).rejects.toThrow("Rate Limit Exceeded");

  scribe.calls.length = 0;
  await expect(source.collect()).rejects.toThrow("Rate Limit Exceeded");
  expect(scribe.calls.filter(({ url }) => url.pathname.includes("/orgs/11"))).toEqual([]);

  await clock.sleep(20 * MINUTE);
  await source.collect();
  expect(source.all("job")).toHaveLength(1);
});

test.each([{ status: 204 }, { status: 404 }, { body: [] }])("%j is an empty history", async (reply) => {
  const { scribe, source } = await setUp([run(1)]);
  scribe.fail(/history/, reply, 2);
  expect(await source.collect()).toEqual([]);
});

test("a failing solution doesn't stop another", async () => {
  const { scribe, source } = await setUp([run(1)], {}, [run(1)]);
  scribe.fail(/aaaa-1\/history/, { status: 500 }, 3);
  await expect(source.collect()).rejects.toThrow("Contacts: Scribe answered HTTP 500.");
  expect(source.all("job")).toMatchObject([{ config: "Invoices" }]);
});

test("collection can be limited by organization and result", async () => {
  const history = [run(1), run(2, { result: "InProgress" }), withErrors(3)];
  const { source } = await setUp(history, { organizations: "sales", results: "RecordErrorsAndFatalErrors" }, [
    withErrors(1),
  ]);
  await source.collect();
  history[1].result = "FatalError";
  await source.collect();
  expect(source.all("job").map(({ details }) => `${details.Organization} ${details.Id}`)).toEqual([
    "Sales 3",
    "Sales 2",
  ]);
});

test("the connection test counts solutions, and names a wrong login or choice", async () => {
  const { scribe, source } = await setUp([]);
  expect(await source.testConnection()).toBe("Signed in, and found 2 solutions in 2 organizations.");
  source.settings = { ...scribe.settings, solutions: "Orders" };
  await expect(source.testConnection()).rejects.toThrow("Scribe has no solution Orders.");
  source.settings = { ...scribe.settings, password: "wrong" };
  await expect(source.testConnection()).rejects.toThrow("Scribe refused the login");
  await scribe.close();
  await expect(source.collect()).rejects.toThrow("can't be reached");
});
