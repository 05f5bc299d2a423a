import fc from "fast-check";
import { expect, test } from "vitest";
import { tokenizeSql } from "./sql-tokens";

test("colours a statement, but nothing inside names, strings or comments", () => {
  const tokens = tokenizeSql(`ALTER table "drop" ADD x varchar(80) DEFAULT 'it''s null' /* create */ -- set`);
  expect(tokens.filter(({ kind }) => kind !== "plain").map(({ kind, text }) => `${kind} ${text}`)).toEqual([
    "keyword ALTER",
    "keyword table",
    "keyword ADD",
    "type varchar",
    "number 80",
    "keyword DEFAULT",
    "string 'it''s null'",
    "comment /* create */",
    "comment -- set",
  ]);
});

test("the tokens of any text join up to it", () => {
  const piece = fc.oneof(fc.constantFrom("'", '"', "--", "/*", "*/", "\n", "add", "😀"), fc.string());
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const sql = pieces.join("");
      expect(
        tokenizeSql(sql)
          .map((token) => token.text)
          .join(""),
      ).toBe(sql);
    }),
    { seed: 4 },
  );
});
