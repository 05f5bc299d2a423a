import { expect, test } from "vitest";
import { DEFAULT_WORDING, operationClassifier } from "./foresight";

test.each([
  ["End of execution", "end"],
  ["TASK_END", "end"],
  ["EndTask", "end"],
  ["Task ended", "end"],
  ["AddRecords", "add"],
  ["Adding records", "add"],
  ["Completed with errors", "error"],
  ["Endpoint call", "other"],
  ["Address check", "other"],
  ["Append", "other"],
])("by default, %s is of the kind %s", (operation, kind) => {
  expect(operationClassifier(DEFAULT_WORDING)(operation)).toBe(kind);
});
