import { expect, test } from "vitest";
import { APP_FRAMES, databaseFault, salesforceFault } from "@/testing/tracebacks";
import { diagnose } from "./diagnosis";
import { KNOWN_FAULTS } from "./known-faults/catalog";

const ofMessage = (message: string) => diagnose({ message, traceback: null });

test.each([
  [salesforceFault("QUERY_TIMEOUT", "Too slow."), "QUERY_TIMEOUT: Too slow.", "UnexpectedErrorFault · QUERY_TIMEOUT"],
  [
    salesforceFault("INVALID_FIELD", "\nSELECT Foo FROM Case\n   ^\nERROR at Row:1:Column:8\nNo such column 'Foo'."),
    "INVALID_FIELD: No such column '…'.",
    "UnexpectedErrorFault · INVALID_FIELD",
  ],
  [databaseFault('column "x" is 12 wide'), 'PSQLException: ERROR: column "…" is <n> wide', "PSQLException"],
  ["java.sql.SQLException: ORA-01555: too old", "SQLException: ORA-01555: too old", "SQLException · ORA-01555"],
  ['[{"message":"Gone.","errorCode":"ENTITY_IS_DELETED"}]', "ENTITY_IS_DELETED: Gone.", "ENTITY_IS_DELETED"],
  ["DUPLICATE_VALUE:Ann exists:Name --", "DUPLICATE_VALUE", "DUPLICATE_VALUE"],
  ["", "Exception without a message", "Exception"],
])("titles and labels %#", (traceback, title, label) => {
  expect(diagnose({ message: null, traceback })).toMatchObject({ title, label });
});

test.each(["SECRET_WORD", "SECRET_WORD: x", "secret.Word: x", "Secret", "x\nCaused by: secret.Word"])(
  "the label takes nothing from the text %j",
  (text) => {
    expect(ofMessage(text).label).toBe("Exception");
    expect(diagnose({ message: text, traceback: `${text}\n${APP_FRAMES}` }).label).toBe("Exception");
  },
);

test("the exception's own table is masked", () => {
  expect(diagnose({ message: "Could not copy Case", traceback: null, table: "Case" }).title).toBe(
    "Could not copy <table>",
  );
});

test.each([
  ["OPERATION_TOO_LARGE: exceeded 20000 distinct ids", "operation-too-large"],
  ["SQL state [HY000]; error code [1366]; Incorrect string value", "mysql-charset"],
  ["Row size too large (> 8126)", "row-too-wide"],
  ["Cannot Create a row of size 8765 which is too much", "row-too-wide"],
  ["REQUEST_LIMIT_EXCEEDED: TotalRequests Limit exceeded.", "api-limit"],
  ["REQUEST_LIMIT_EXCEEDED: ConcurrentPerOrgLongTxn Limit exceeded", "concurrent-requests"],
  ["MALFORMED_QUERY: a filter on a reified column is required", "filter-required"],
  ["Server returned HTTP response code: 404 for URL: https://example.com/Body", "broken-file"],
  ["java.lang.OutOfMemoryError", "out-of-memory"],
  ["java.net.SocketTimeoutException: Read timed out", "read-timeout"],
  ['ERROR: column "tier__c" of relation "account" does not exist', "missing-column"],
  ["Something nobody has seen", undefined],
])("recognises %s", (message, id) => {
  expect(ofMessage(message).knownFault?.id).toBe(id);
});

test("every code and phrase leads to its own fault", () => {
  for (const { id, codes = [], phrases = [] } of KNOWN_FAULTS) {
    const stated = codes.map((code) => code.replace(/^error (\d+)/, "error code [$1]"));
    for (const sign of [...stated, ...phrases]) expect(ofMessage(sign).knownFault?.id, sign).toBe(id);
  }
});
