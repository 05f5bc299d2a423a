import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { isProblem } from "@/lib/problem";
import { COLLECTED_KINDS } from "@/lib/systems/collected-systems";
import { MemorySource } from "@/testing/collecting";
import { delimitedRows } from "./delimited";
import { wholeLines } from "./whole-lines";

const HEADER = "solution_id,start,stop,records_processed,result,details";
const FIRST = 'a1,2026-03-04 10:00:00,2026-03-04 10:05:00,1234,FatalError,"Müller, ""Ltd""\nline two"';
const SECOND = "a1,2026-03-14 22:00:00,,,InProgress,";
const CLEAN = `${HEADER}\n${FIRST}\n${SECOND}\n`;

async function imported(content: string | Uint8Array, settings = {}) {
  const source = new MemorySource("scribe", settings);
  const { rejected } = await source.import(content);
  return { jobs: source.all("job"), rejected };
}

test("a clean export is read, and what it doesn't report is absent", async () => {
  expect((await imported(CLEAN)).jobs).toMatchObject([
    { status: "failed", copied: 1234, failed: undefined, details: { Details: 'Müller, "Ltd"\nline two' } },
    { status: "running", copied: undefined, startedAt: new Date("2026-03-14T22:00:00Z") },
  ]);
});

test.each([
  ["a BOM and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["CR alone", CLEAN.replaceAll("\n", "\r")],
  ["semicolons", `sep=;\n${CLEAN.replace(/,(?! )/g, ";").replace("1234", "1.234")}`],
  ["tabs", CLEAN.replace(/,(?! )/g, "\t")],
  ["a title and empty rows", `Scribe's "log,,\n\n${HEADER}\n,,,,,\n${FIRST}\n\n${HEADER}\n${SECOND}`],
  ["other spellings of the header", CLEAN.replace(HEADER, "Solution Id, START ,Stop,recordsProcessed,RESULT,Details")],
  ["thousands", CLEAN.replace("1234", '"1,234"')],
  ["NULL", CLEAN.replace(",,,InProgress", ",NULL,NULL,in progress")],
  [
    "month-first dates, settled by a later row",
    CLEAN.replace(/2026-03-0?(\d+)/g, "3/$1/26").replace("22:00:00", "10:00 PM"),
  ],
  ["day-first dates, settled by a later row", CLEAN.replace(/2026-03-(\d+)/g, "$1/03/2026")],
  ["gzip", gzipSync(CLEAN)],
])("%s changes nothing", async (_, content) => {
  expect(await imported(content)).toEqual(await imported(CLEAN));
});

test("another encoding is refused until the settings name it", async () => {
  const windows = Buffer.from(CLEAN, "latin1");
  await expect(imported(windows)).rejects.toThrow("not UTF-8 text. Choose its encoding");
  expect(await imported(windows, { encoding: "windows-1252" })).toEqual(await imported(CLEAN));
  expect(await imported(Buffer.from(`\ufeff${CLEAN}`, "utf16le"), { encoding: "utf-16le" })).toEqual(
    await imported(CLEAN),
  );
});

test("an ambiguous date names its line, its value and the fix, which works", async () => {
  const text = `${HEADER}\n\na1,01/02/2026 10:00,,,FatalError\n`;
  await expect(imported(text)).rejects.toThrow(/^Line 3: "01\/02\/2026 10:00" could be .* Choose the date order/);
  const { jobs } = await imported(text, { dateOrder: "day-first", timeZone: "Asia/Tokyo" });
  expect(jobs[0].startedAt).toEqual(new Date("2026-02-01T01:00:00Z"));
});

test.each([
  [
    `${HEADER}\na,13/02/2026,,,FatalError\na,02/13/2026,,,FatalError`,
    /^Line 3: .* is month-first, but other dates are day-first/,
  ],
  [CLEAN.replace("1234", "1.000"), /^Line 2: "1.000" could be 1 or 1000/],
  [`${CLEAN}a,"open\n${SECOND}\n`, /^Line 5: a quoted value is not closed/],
  ["start,stop\n", /not an export of scribe_logs: it has no header with result/],
  ["start,result,START\n", /Two columns are named start/],
  [gzipSync(CLEAN).subarray(0, 60), /gzip file is damaged/],
  [gzipSync("x".repeat(17e6)), /A line is longer than 16 MB/],
])("file %# is refused whole", (content, message) => expect(imported(content)).rejects.toThrow(message));

test("bad rows are rejected by their lines, and the rest is kept", async () => {
  const rows = ["a,2026-02-30,,,FatalError", "a,2026-02-01,,-5,FatalError", "a,,,,FatalError", `${SECOND},extra`];
  const { jobs, rejected } = await imported(CLEAN + rows.join("\n"));
  expect(jobs).toHaveLength(2);
  expect(rejected).toEqual([
    { line: 5, reason: 'start "2026-02-30" is not a date and time.' },
    { line: 6, reason: 'records_processed "-5" is not a count.' },
    { line: 7, reason: "start has no value." },
    { line: 8, reason: "The row has 7 cells, but the header has 6." },
  ]);
});

test("cells and line numbers survive wherever the bytes are cut", async () => {
  const cell = fc.string({ unit: fc.constantFrom("a", "é", "😀", ",", '"', "\n") }).map((text) => `x${text}`);
  const table = fc.array(fc.array(cell, { minLength: 1, maxLength: 3 }), { maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(
      table,
      fc.integer({ min: 1, max: 9 }),
      fc.constantFrom("\n", "\r\n"),
      async (rows, size, newline) => {
        const lines = rows.map((cells) => cells.map((text) => `"${text.replaceAll('"', '""')}"`).join(","));
        const bytes = Buffer.from(lines.join("\n").replaceAll("\n", newline));
        const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
          bytes.subarray(at * size, (at + 1) * size),
        );
        const read = [];
        for await (const batch of delimitedRows(wholeLines(chunks), ",")) read.push(...batch);

        const lineOf = (index: number) => [...lines.slice(0, index), ""].join("\n").split("\n").length;
        expect(read).toEqual(rows.map((cells, index) => ({ cells, line: lineOf(index) })));
      },
    ),
    { seed: 6, numRuns: 300 },
  );
});

test.each(COLLECTED_KINDS)("a mangled file gives %s storable records or a message, never a crash", async (kind) => {
  const header = "start,result,STAMP,OP,OP_SUCC,Task,pyTaskEndTime,pyCaseProcessed\n";
  const words = [
    ",",
    ",",
    ",",
    ";",
    '"',
    "\n",
    "\n",
    "\0",
    "{",
    "}",
    "1",
    "2026-03-04 10:00:00,123",
    "01/02/26",
    "99999999",
    "Start",
    "Closed",
  ];
  const logWords = [
    " [t] (a.B) ERROR - Archival-Purger : C-1",
    '{"level":1,"@timestamp":"x","message":"Archival-\\u0000\\ud800"}',
    "75070000000PCau",
  ];
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom("", header),
      fc.array(fc.constantFrom(...words, ...logWords), { size: "medium" }),
      async (head, body) => {
        const outcome = await new MemorySource(kind).import(head + body.join("")).catch((error) => error);
        if (outcome instanceof Error) expect(isProblem(outcome), outcome.stack).toBe(true);
        else
          expect(JSON.stringify(outcome)).not.toMatch(
            /[^\\]\\u0000|[^\\]\\ud800|"(?:at|startedAt|endedAt|copied)":null/,
          );
      },
    ),
    { seed: 6, numRuns: 120 },
  );
});
