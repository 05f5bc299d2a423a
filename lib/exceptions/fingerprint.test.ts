import { describe, expect, test } from "vitest";
import { APP_FRAMES, databaseFault, pegaFault, salesforceFault } from "@/testing/tracebacks";
import { diagnose } from "./diagnosis";
import { FINGERPRINT_VERSION, fingerprint } from "./fingerprint";

const ofTraceback = (traceback: string) => fingerprint(diagnose({ message: null, traceback })).groupId;
const ofMessage = (message: string) => fingerprint(diagnose({ message, traceback: null })).groupId;
const FAULT = salesforceFault("QUERY_TIMEOUT");
const withFrame = (frame: string) => FAULT.replace(APP_FRAMES, () => `\tat ${frame}\n${APP_FRAMES}`);

describe("one group", () => {
  test.each([
    ["accessor numbers", FAULT.replace("Accessor41", "Accessor7")],
    ["a JDK proxy", withFrame("com.sun.proxy.$Proxy175.query(Unknown Source)")],
    ["a package's proxy", withFrame("com.example.copy.$Proxy12.query(Unknown Source)")],
    ["a lambda's class", withFrame("com.example.copy.Worker$$Lambda$14/0x0000000800c0.run(Unknown Source)")],
    ["an accessor of Java 8", withFrame("com.example.copy.Worker.access$000(Worker.java:9)")],
    ["recursion", withFrame("com.example.copy.TableCopier.copy(TableCopier.java:90)")],
    ["lambda numbers", FAULT.replace("run$0", () => "run$12")],
    ["line numbers", FAULT.replace(":88", ":104")],
    ["module prefixes", FAULT.replaceAll("at java", "at java.base/java").replaceAll("at com", "at app//com")],
    ["Java 17", FAULT.replace("sun.reflect.Generated", "java.base/jdk.internal.reflect.Native")],
    ["a suppressed block", `${FAULT}\n\tSuppressed: a.BException: ORA-00001\n\t\tat a.B.close(B.java:1)`],
    ["another wording", salesforceFault("QUERY_TIMEOUT", "Took 121 s")],
  ])("despite %s", (_, variant) => {
    expect(variant).not.toBe(FAULT);
    expect(ofTraceback(variant)).toBe(ofTraceback(FAULT));
  });

  test("despite values, even ones that name another fault", () => {
    const groups = ["Acme", "Read timed out", "QUERY_TIMEOUT ORA-00060"].map((value) =>
      ofTraceback(databaseFault("value too long for type character varying(80)", value)),
    );
    expect(new Set(groups).size).toBe(1);
  });

  test("despite Pega's rule hashes", () => {
    expect(ofTraceback(pegaFault("0a".repeat(16)))).toBe(ofTraceback(pegaFault("f3".repeat(16))));
  });

  test.each([
    ["Record 0015g00000AbCdEAAV failed after 12 s", "Record a0B8Z00000lSXvx failed after 1,500 ms"],
    ["Process 41 wrote 3.5 MB to /tmp/a/x.csv", "Process 9001 wrote 12 bytes to /var/b/y.csv"],
    ["No owner 'Ann' at 2026-01-02T03:04:05Z", "No owner 'O''Neil' at 2027-11-12T13:14:15Z"],
    ["Bad ids 1, 2, 3\nDetail: one", "Bad ids 4\nDetail: two"],
    ["Archival-CaseCopier : Claim-C-1042", "Archival-CaseCopier : Order-O-7"],
    ["REQUIRED_FIELD_MISSING:Required fields are missing: [Name]:Name --", "REQUIRED_FIELD_MISSING:Other words:--"],
  ])("for the messages %j and %j", (first, second) => {
    expect(ofMessage(first)).toBe(ofMessage(second));
  });
});

describe("two groups", () => {
  test.each([
    ["fault codes", FAULT, salesforceFault("INVALID_SESSION_ID")],
    ["unknown fault codes", salesforceFault("NEW_ONE"), salesforceFault("NEW_TWO")],
    ["bare codes", `a.BException: NEW_ONE: x\n${APP_FRAMES}`, `a.BException: NEW_TWO: x\n${APP_FRAMES}`],
    ["lambdas of different methods", FAULT, FAULT.replace("lambda$run", () => "lambda$stop")],
    ["database errors from one stack", databaseFault("deadlock detected"), databaseFault("row is too big")],
    ["SQL states", pegaFault("0"), pegaFault("0", "08001")],
    ["root causes", FAULT, `${FAULT}\nCaused by: java.io.EOFException\n\t... 3 more`],
  ])("for %s", (_, first, second) => {
    expect(ofTraceback(first)).not.toBe(ofTraceback(second));
  });

  test.each([
    ["ORA-01555: failed", "ORA-01652: failed"],
    ["failed, SQLSTATE 22007", "failed, SQLSTATE 22008"],
    ["DUPLICATE_VALUE:bad:Name --", "STRING_TOO_LONG:bad:Name --"],
    ["Disk is slow", "Disk is missing"],
  ])("for the messages %j and %j", (first, second) => {
    expect(ofMessage(first)).not.toBe(ofMessage(second));
  });
});

test("gives its reasons", () => {
  expect(fingerprint(diagnose({ message: null, traceback: FAULT })).reasons).toEqual([
    { kind: "classes", values: ["UnexpectedErrorFault"] },
    { kind: "codes", values: ["QUERY_TIMEOUT"] },
    { kind: "known-fault", values: ["query-timeout"] },
    { kind: "frames", values: ["com.example.copy.TableCopier.copy", "com.example.copy.Worker.lambda$run"] },
  ]);
});

test("group ids change only with the version", () => {
  const ids = [ofTraceback(FAULT), ofTraceback(databaseFault("row is too big")), ofMessage("Failed after 3 s")];
  expect([FINGERPRINT_VERSION, ...ids].join(" ")).toMatchInlineSnapshot(
    `"1 eb031f7b4adbb5fa db971db9d255b424 8079190ee587ce46"`,
  );
});
