import fc from "fast-check";
import Papa from "papaparse";
import { expect, it } from "vitest";
import { csvLine } from "./csv";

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
  expect(csvLine(row)).toBe(`'=1+1,'+x,'-x,'@x,' =x,-5,1.5,שלום,"a ""b"",\nc",,true,2027-10-31T00:30:00.000Z\r\n`);
});

it("quotes what some spreadsheets would take for a separator or a line's end", () => {
  expect(csvLine(["a;b", "a\tb", "a\rb", { a: 1 }])).toBe('"a;b","a\tb","a\rb","{""a"":1}"\r\n');
});

it("gives a reader back any text, behind an apostrophe at most", () => {
  const texts = fc.string({ unit: fc.constantFrom(...'a =-",;\t\r\n') });
  fc.assert(
    fc.property(texts, (text) => {
      const [row] = Papa.parse(csvLine([1, text, 2]), { delimiter: ",", newline: "\r\n" }).data;
      expect(row).toEqual(["1", expect.toBeOneOf([text, `'${text}`]), "2"]);
    }),
  );
});
