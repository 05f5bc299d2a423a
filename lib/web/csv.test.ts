import { parse } from "csv-parse/sync";
import { expect, it } from "vitest";
import { toCsv } from "./csv";

it("keeps text as text and numbers as numbers", () => {
  const row = [
    "=1+1",
    "+x",
    "-x",
    "@x",
    " =x",
    -5,
    1.5,
    "שלום",
    'a "b",\nc',
    null,
    true,
    new Date("2027-10-31T00:30:00Z"),
  ];
  expect(parse(toCsv([row]))).toEqual([
    ["'=1+1", "'+x", "'-x", "'@x", "' =x", "-5", "1.5", "שלום", 'a "b",\nc', "", "true", "2027-10-31T00:30:00.000Z"],
  ]);
});
