import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { MemorySource } from "@/testing/collecting";

const STAMP = "2026-03-04 02:15:07,412";
const FAILURE = "Archival-CaseCopier : Claim-C-1042";
const TRACE = [
  "java.sql.SQLException: I/O error",
  "",
  " | SQL Code: 28",
  "\tat com.pega.Copier.copy(Copier.java:9) ~[a.jar:?]",
];
const FIELDS = "[ pool-[3]-thread] [  STANDARD] [      ] [ Claims:01.01.01]";
const line = (level: string, message: string, logger = "archival.CaseCopier") =>
  `${STAMP} ${FIELDS} (  ${logger}) ${level}    - ${message}`;
const NOISE = [line("ERROR", "Mail server down", "mail.Sender"), "\tat com.pega.Mail.send(Mail.java:1)"];
const JSON_ENTRY = {
  "@timestamp": "2026-03-04T01:15:07.412999Z",
  level: "ERROR",
  message: FAILURE,
  stack: "request context",
  exception: { stacktrace: TRACE.join("\n") },
};

async function imported(lines: string[] | Buffer, name = "PegaRULES.log", settings = {}) {
  const source = new MemorySource("pega", { timeZone: "Europe/Berlin", ...settings });
  const { rejected } = await source.import(Array.isArray(lines) ? lines.join("\r\n") : lines, name);
  return Object.assign(source, { rejected });
}

const entry = [line("ERROR", FAILURE), ...TRACE, ...NOISE];

test.each([
  ["the current pattern", ["\tat the.end.of(Rolled.java:1)", ...entry]],
  ["gzip", gzipSync(entry.join("\n"))],
  ["a context", [`${STAMP} [t] [a] [b] (CaseCopier) ERROR host|10.0.0.1 H7 batch user - ${FAILURE}`, ...TRACE]],
  ["no brackets", [`${STAMP} (a.B) ERROR - ${FAILURE}`, ...TRACE]],
  ["a time alone", [`02:15:07,412 [t] (a.B) ERROR - ${FAILURE}`, ...TRACE]],
  ["a CloudWatch prefix", entry.map((text) => `2026-03-04T01:15:08.000Z ${text}`)],
  ["an application server's prefix", entry.map((text) => `2026-03-04 02:15:08,001 INFO  [stdout] (task-1) ${text}`)],
  ["the manual's format", [`ERROR - ${STAMP} ${FAILURE}`, ...TRACE]],
  ["the manual's format with Pega's time", [`INFO_FORCED - 20260304T011507.412 GMT ${FAILURE}`, ...TRACE]],
  ["flat JSON", [JSON.stringify(JSON_ENTRY)]],
  ["JSON in an envelope", [JSON.stringify({ time: "2026-03-04T01:15:09Z", log: JSON_ENTRY })]],
  ["text in JSON", entry.map((message) => JSON.stringify({ message }))],
])("a failure is found in %s", async (_, lines) => {
  const source = await imported(lines, "PegaRULES-03-04-2026-1.log.gz");
  const at = new Date("2026-03-04T01:15:07.412Z");
  expect(source.all("event")).toMatchObject([
    { at, operation: "Archival-CaseCopier", category: "failure", objectId: "Claim-C-1042", success: false },
  ]);
  expect(source.all("exception")).toMatchObject([{ at, message: FAILURE, traceback: TRACE.join("\n") }]);
});

test("samples, completions and plain messages are told from failures", async () => {
  const source = await imported([
    line("INFO", "Batch sample - [Claim-C-1, Claim-C-2], 0 failed", "rchival-CaseCrawler"),
    line("INFO_FORCED", "Final status for file repo://archive/2026 03/a.zip : done", "a.Uploader"),
    line("INFO_FORCED", "Archival-Indexer started"),
    line("INFO", "Archival-Purger : Claim-C-3"),
    line("INFO", "Final status for file /archive/b.zip : FAILED", "a.Uploader"),
    line("INFO", "Final status for file /failed-payments/c.zip : 0 errors", "a.Uploader"),
  ]);
  expect(source.all("event").map(({ operation, category, objectId }) => [operation, category, objectId])).toEqual([
    ["Archival-CaseCrawler", "sample", "Claim-C-1, Claim-C-2"],
    ["Archival-CaseCopier", "completion", "repo://archive/2026 03/a.zip"],
    ["Archival-Indexer", "message", undefined],
    ["Archival-Purger", "failure", "Claim-C-3"],
    ["Archival-CaseCopier", "failure", "/archive/b.zip"],
    ["Archival-CaseCopier", "completion", "/failed-payments/c.zip"],
  ]);
  expect(source.all("event")[0].details).toEqual({
    Level: "INFO",
    Logger: "rchival-CaseCrawler",
    Thread: "pool-[3]-thread",
  });
});

test("a log that has grown adds only its new entries", async () => {
  const source = await imported(entry);
  const { changed } = await source.import([...entry, ...entry].join("\n"));
  expect(changed.map(({ type }) => type)).toEqual(["event", "exception"]);
});

test("times alone take their date from the name, and roll over at midnight", async () => {
  const lines = ["23:59:00,000 (a.B) INFO - noise", `00:01:00,000 (a.B) ERROR - ${FAILURE}`];
  expect((await imported(lines, "PegaRULES-2026-03-04.log")).all("event")[0].at).toEqual(
    new Date("2026-03-04T23:01:00Z"),
  );
  await expect(imported(lines)).rejects.toThrow("times but no dates");
});

test("an impossible stamp is rejected by its line, and another system's file is refused", async () => {
  expect((await imported([...NOISE, `ERROR - yesterday ${FAILURE}`])).rejected).toEqual([
    { line: 3, reason: '"yesterday" is not a date and time.' },
  ]);
  await expect(imported(["STAMP,OP", "2026-03-04 10:00:00,Start"])).rejects.toThrow("This is no Pega file");
});

test.each([
  ["Task,pyTaskEndTime,pyCaseProcessed,pyCasesUnsuccessful", {}],
  ["PYTASKNAME,PYTASKENDTIME,PYCASESPROCESSED,PYCASESUNSUCCESSFUL", {}],
  ["step,done,good,bad", { taskColumn: "step", endColumn: "done", processedColumn: "good", unsuccessfulColumn: "bad" }],
])("a summary with the header %s gives runs that have only an end", async (header, settings) => {
  const rows = ["COPIER,20260304T021507.412 GMT,90,10", "Purger,2026-03-04 04:00,90,", "Purger,2026-03-04 04:00,5,0"];
  const source = await imported([header, ...rows, rows[0]], "summary.csv", settings);
  expect(source.all("job")).toMatchObject([
    { config: "Copier", status: "exceptions", copied: 90, failed: 10, startedAt: undefined },
    { config: "Purger", status: "ok", failed: undefined, endedAt: new Date("2026-03-04T03:00:00Z") },
    { config: "Purger", copied: 5 },
  ]);
});

test.each([
  [["pzInsKey,pyArchiveStatus", "1,Archived", "2,archive failed", "3,Archived"], { "Archive-Failed": 1, Archived: 2 }],
  [["pyarchivestatus;count(*)", "Pending-Purge;1.200"], { "Pending-Purge": 1200 }],
  [["PYARCHIVESTATUS,COUNT(1)", "Archived,7"], { Archived: 7 }],
  [["pyArchiveStatus"], {}],
])("pr_metadata export %# becomes a snapshot", async (lines, counts) => {
  const source = await imported(lines);
  expect(source.all("snapshot").map((snapshot) => snapshot.counts)).toEqual([counts]);
  expect((await source.import(lines.join("\n"))).changed).toEqual([]);
});

test.each([
  [["pyArchiveStatus,count", "Archived,7", "Total,7"], 'pyArchiveStatus "Total" is a sum of other rows.'],
  [["pyArchiveStatus,count", "Archived,1", ",1"], "pyArchiveStatus has no value."],
  [["pzInsKey,pyArchiveStatus", "C-1,Archived", "(1 row)"], "pyArchiveStatus has no value."],
])("the footer of pr_metadata export %# is no backlog", async (lines, reason) => {
  const source = await imported(lines);
  expect(Object.keys(source.all("snapshot")[0].counts)).toEqual(["Archived"]);
  expect(source.rejected).toEqual([{ line: 3, reason }]);
});

test.each([
  [["pyArchiveStatus,count", "Archived,7", "Archive-Failed,"], /^Line 3: count has no value/],
  [["pyArchiveStatus,count", "Archive-Failed,#REF!"], /^Line 2: count "#REF!" is not a count/],
  [["pyArchiveStatus,Anzahl", "Archived,7", "Archive-Failed,2"], /Anzahl may hold counts. If so, call it count/],
])("pr_metadata export %# would hide failures, and is refused", (lines, message) =>
  expect(imported(lines)).rejects.toThrow(message),
);

test("a log from a Windows server is refused until its encoding is chosen, so that no text is mangled", async () => {
  const log = Buffer.from(line("ERROR", "Archival-CaseCopier : Schäden-C-1 für Müller"), "latin1");
  await expect(imported(log)).rejects.toThrow("not UTF-8 text");
  const source = await imported(log, "PegaRULES.log", { encoding: "windows-1252" });
  expect(source.all("event")).toMatchObject([{ message: "Archival-CaseCopier : Schäden-C-1 für Müller" }]);
});

test("a pr_metadata export of which no row can be read is not an empty, healthy table", async () => {
  expect((await imported(["pzInsKey,pyArchiveStatus", "C-1,"])).all("snapshot")).toEqual([]);
});
