import fc from "fast-check";
import { expect, test } from "vitest";
import { APP_FRAMES, databaseFault, pegaFault, salesforceFault } from "@/testing/tracebacks";
import { diagnose } from "./diagnosis";
import { fingerprint } from "./fingerprint";
import { foldFrames, packagesOf } from "./fold-frames";
import { parseFrame } from "./frame";
import { parseTraceback } from "./traceback";

const outline = (text: string) =>
  parseTraceback(text).map((cause) => [cause.className, cause.frames.length, cause.sharedFrames]);

test.each([
  ["tabs", (text: string) => text],
  ["spaces", (text: string) => text.replaceAll("\t", "    ")],
  ["no indents", (text: string) => text.replaceAll("\t", "")],
  ["CRLF", (text: string) => text.replaceAll("\n", "\r\n")],
  ["Logback's wording", (text: string) => text.replaceAll(" more", " common frames omitted")],
  ["a thread's name", (text: string) => `Exception in thread "main" ${text}`],
])("reads a chain with %s", (_, respell) => {
  const text = respell(databaseFault("deadlock detected"));
  expect(outline(text)).toEqual([
    ["com.example.copy.CopyException", 3, 0],
    ["java.sql.BatchUpdateException", 2, 3],
    ["org.postgresql.util.PSQLException", 3, 4],
  ]);
  expect(parseTraceback(text)[2]?.message).toBe("ERROR: deadlock detected\n  Detail: Failing row contains (Acme).");
});

test.each([
  ["at java.base/java.lang.Thread.run(Thread.java:833)", "java.lang.Thread", "run", "jdk"],
  ["at java.base@17.0.2/sun.nio.ch.Net.poll(Native Method)", "sun.nio.ch.Net", "poll", "jdk"],
  ["at app//com.example.Job.<init>(Job.java)", "com.example.Job", "<init>", "application"],
  ["at org.apache.http.Client.send(Unknown Source) ~[http.jar:4.5]", "org.apache.http.Client", "send", "library"],
  ["at app//com.example.Job$$Lambda$7/0x01.run(Unknown Source)", "com.example.Job$$Lambda$7/0x01", "run", "generated"],
])("reads the frame %s", (line, className, method, kind) => {
  expect(parseFrame(line)).toMatchObject({ className, method, kind });
});

test.each(["at least one value (id) is needed", "at com.example.Job.run(Job.ja", "at (x)"])(
  "%s is no frame",
  (line) => {
    expect(parseFrame(line)).toBeNull();
  },
);

test("reads a Salesforce fault, alone or as a cause", () => {
  const fault = salesforceFault("QUERY_TIMEOUT");
  expect(outline(fault)).toEqual([["UnexpectedErrorFault", 6, 0]]);
  expect(outline(`java.lang.RuntimeException\n${APP_FRAMES}\nCaused by: ${fault}`)).toEqual([
    ["java.lang.RuntimeException", 2, 0],
    ["UnexpectedErrorFault", 6, 0],
  ]);
});

test("reads Pega's trace below its log line", () => {
  const text = pegaFault("a".repeat(32));
  expect(outline(text)).toEqual([
    ["com.pega.pegarules.pub.database.DatabaseException", 2, 0],
    ["java.io.EOFException", 1, 20],
  ]);
  expect(diagnose({ message: null, traceback: text }).codes).toEqual(["SQLSTATE 08006", "error 28"]);
});

test("keeps a suppressed exception and its cause out of the chain", () => {
  const [outer, root] = parseTraceback(`a.OuterException: x\n${APP_FRAMES}
\tSuppressed: a.CloseException: y\n\t\tat a.B.close(B.java:1)
\tCaused by: a.PipeException\n\t\t... 2 more
Caused by: a.RootException: z\n\t... 2 more`);
  expect(outer?.frames).toHaveLength(2);
  expect(outer?.suppressed.map((cause) => cause.className)).toEqual(["a.CloseException", "a.PipeException"]);
  expect(root?.className).toBe("a.RootException");
});

test("takes empty, plain and cut-off text", () => {
  expect(outline(" \n")).toEqual([]);
  expect(parseTraceback("Error: see readme.txt")).toMatchObject([
    { className: null, message: "Error: see readme.txt" },
  ]);
  expect(outline(`a.BException\n${APP_FRAMES}\n\tat com.exam`)).toEqual([["a.BException", 2, 0]]);
  expect(outline(`a.BException\n${APP_FRAMES}\nCaused by:`)).toEqual([["a.BException", 2, 0]]);
});

test("folds runs of other people's frames, but not the one that threw", () => {
  const runs = foldFrames(parseTraceback(salesforceFault("X"))[0]?.frames ?? []);
  expect(runs.map((run) => [run.folded, packagesOf(run)])).toEqual([
    [false, ["sun.reflect"]],
    [true, ["java.lang", "com.sforce"]],
    [false, ["com.example"]],
    [false, ["java.lang"]],
  ]);
});

const FRAGMENTS = ["Caused by:", "Suppressed:", "at ", "a.B", "(", ")", "\n", "\t", " ", "'", '"', "[", "$1", "1", "/"];

test("any text is diagnosed, with a short title", () => {
  const lines = [databaseFault("x"), salesforceFault("X_Y"), pegaFault("0")].flatMap((text) => text.split(/(?=\n)/));
  const piece = fc.oneof(fc.constantFrom(...FRAGMENTS, ...lines), fc.string({ unit: "grapheme" }));
  const text = fc.array(piece, { maxLength: 40 }).map((pieces) => pieces.join(""));
  fc.assert(
    fc.property(text, text, (message, traceback) => {
      const diagnosis = diagnose({ message, traceback });
      expect(fingerprint(diagnosis).groupId).toMatch(/^[0-9a-f]{16}$/);
      expect(diagnosis.title).toMatch(/^.{1,600}$/su);
    }),
    { seed: 4, numRuns: 500 },
  );
});

// Quadratic work on a megabyte would take hours, so finishing at all is the proof.
test.each([...FRAGMENTS, "A", "a.", "exceptionMessage='", "Caused by: a.B\n", "at a.B.c(D)\nSuppressed: x\n"])(
  "a megabyte of %j is diagnosed",
  (fragment) => {
    const text = fragment.repeat(1_000_000 / fragment.length);
    expect(fingerprint(diagnose({ message: text, traceback: text })).groupId).toHaveLength(16);
  },
);
