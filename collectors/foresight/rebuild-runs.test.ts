import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY } from "@/lib/time/duration";
import { fakeClock, MemorySource } from "@/testing/collecting";
import { rebuildRuns } from "./rebuild-runs";
import { foresightSettings } from "./settings";

const HEADER = "STAMP,USER_ID,OP,OP_SUCC,OBJ_ID,OBJ_NAME,DESCR,REGION\n";
const OPS = { start: "Execution start", end: "End of execution", add: "Add records", error: "Execution error" };

function row(time: string, op: string, task = "A", { user = "etl", success = 1, text = "" } = {}) {
  return `2026-03-04 ${time},${user},${OPS[op] ?? op},${success},${task},Task ${task},${text},North\n`;
}

async function imported(rows: string[], settings = {}) {
  const source = new MemorySource("foresight", settings, fakeClock("2026-03-04T12:00:00Z"));
  await source.import(HEADER + rows.join(""));
  return source;
}

function runsOf(source: MemorySource) {
  const clockOf = (time?: Date) => time?.toISOString().slice(11, 16);
  return source
    .all("job")
    .map(({ ref, config, status, startedAt, endedAt }) => {
      const events = source.all("event").filter(({ jobRef }) => jobRef === ref).length;
      return `${config} ${clockOf(startedAt)}-${clockOf(endedAt) ?? ""} ${status} ${events}`;
    })
    .sort();
}

test("interleaved tasks are told apart, with user fields and no invented counts", async () => {
  const source = await imported([
    row("10:00", "start"),
    row("10:01", "start", "B"),
    row("10:02", "add", "A", { text: "500 records" }),
    row("10:03", "error", "B", { success: 0, text: "No such table" }),
    row("10:04", "end"),
    row("10:05", "end", "B", { success: 0 }),
    row("10:06", "Vacuum", "A"),
  ]);
  expect(runsOf(source)).toEqual(["Task A 10:00-10:04 ok 3", "Task B 10:01-10:05 failed 3"]);
  expect(source.all("job")[0]).not.toHaveProperty("copied");
  expect(source.all("exception")[0]).toMatchObject({ message: "No such table", jobRef: source.all("job")[1].ref });
  expect(source.all("event").at(-1)).toMatchObject({ operation: "Vacuum", details: { REGION: "North" } });
  expect(source.all("event").at(-1)?.jobRef).toBeUndefined();
});

test("the way a login was typed doesn't split a run", async () => {
  const source = await imported([
    row("10:00", "start", "A", { user: "JÖRG" }),
    row("10:04", "end", "A", { user: "jo\u0308rg" }),
  ]);
  expect(runsOf(source)).toEqual(["Task A 10:00-10:04 ok 2"]);
});

test("a step's events join their user's open run, and a stray completion ends nothing", async () => {
  const source = await imported([
    row("10:00", "start"),
    row("10:01", "add", "STEP", { success: 0 }),
    row("10:01", "add", "STEP", { user: "other" }),
    row("10:02", "end", "B"),
    row("10:03", "end"),
  ]);
  expect(runsOf(source)).toEqual(["Task A 10:00-10:03 exceptions 3"]);
});

test("a second start interrupts a run, and a silent run stops running after a day", async () => {
  const source = await imported([row("10:00", "start"), row("11:00", "start")]);
  expect(runsOf(source)).toEqual(["Task A 10:00- interrupted 1", "Task A 11:00- running 1"]);
  await source.clock.sleep(30 * DAY);
  await source.import(HEADER);
  expect(runsOf(source)[1]).toBe("Task A 11:00- interrupted 1");
});

test("ties need no order: a run within one stamp, and a start at the last run's end", async () => {
  const rows = [row("10:00", "end"), row("10:00", "add"), row("10:00", "start"), row("11:00", "start")];
  const source = await imported([...rows, row("11:05", "start"), row("11:05", "end"), row("11:09", "end")]);
  expect(runsOf(source)).toEqual(["Task A 10:00-10:00 ok 3", "Task A 11:00-11:05 ok 2", "Task A 11:05-11:09 ok 2"]);
});

test("identical rows are all kept, once", async () => {
  const rows = [row("10:00", "start"), row("10:01", "add"), row("10:02", "end"), row("10:01", "add")];
  const source = await imported(rows);
  expect(runsOf(source)).toEqual(["Task A 10:00-10:02 ok 4"]);
  expect((await source.import(HEADER + rows.join(""))).changed).toEqual([]);
});

test.each([
  ["start of ETL task execution", "completion of ETL task execution", {}],
  ["Начало выполнения", "Окончание выполнения", {}],
  ["Lauf los", "Completed with errors", { startWords: "los", endWords: "completed with errors" }],
])("%s opens a run and %s ends it", async (start, end, settings) => {
  const source = await imported([row("10:00", start), row("10:01", "Append"), row("10:02", end)], settings);
  expect(runsOf(source)).toEqual(["Task A 10:00-10:02 ok 3"]);
});

test("however a log is cut into files, and in whichever order they come, the runs are the same", async () => {
  const event = fc.tuple(
    fc.constantFrom(...Object.keys(OPS)),
    fc.constantFrom("A", "B", "C"),
    fc.constantFrom("x", "y"),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(event, { minLength: 8, maxLength: 30 }),
      fc.nat(30),
      fc.boolean(),
      async (events, cut, reversed) => {
        const rows = events.map(([op, task, user], index) => row(`10:${10 + index}`, op, task, { user }));
        const files = [rows.slice(0, cut), rows.slice(cut)];
        if (reversed) files.reverse();
        const source = await imported(files[0]);
        await source.import(HEADER + files[1].join(""));
        expect(runsOf(source)).toEqual(runsOf(await imported(rows)));
      },
    ),
    { seed: 6, numRuns: 60 },
  );
});

test("a rebuild can be stopped after any page of events, even if they make no runs", async () => {
  let pagesRead = 0;
  async function* readEvents() {
    while (++pagesRead < 100)
      yield [{ type: "event", key: `${pagesRead}`, at: new Date(pagesRead), operation: "Vacuum", details: {} }];
  }
  await rebuildRuns(foresightSettings.parse({}), { since: null, readEvents, now: new Date() }).next();
  expect(pagesRead).toBe(1);
});
