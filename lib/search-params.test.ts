import { expect, test } from "vitest";
import { paths } from "./paths";
import { carriedParams, withParams, withQuery } from "./search-params";

const thirdPage = new URLSearchParams("status=ok&cursor=abc&tableCursor=def");

test("a new filter or sort starts every list from its first page", () => {
  expect(withParams(thirdPage, { status: ["failed", "running"] })).toBe("?status=failed&status=running");
  expect(withParams(thirdPage, { sort: "-duration" })).toBe("?status=ok&sort=-duration");
  expect(withParams(thirdPage, { status: null })).toBe("?");
});

test("paging and choosing columns keep the place", () => {
  expect(withParams(thirdPage, { cursor: "xyz" })).toBe("?status=ok&tableCursor=def&cursor=xyz");
  expect(withParams(thirdPage, { columns: "id" })).toBe("?status=ok&cursor=abc&tableCursor=def&columns=id");
});

test("only the source and the range follow to another page", () => {
  const carried = carriedParams({ source: ["a", "b"], from: "now-7d", q: "x", cursor: "abc" });
  expect(withQuery("/tables", carried)).toBe("/tables?source=a&source=b&from=now-7d");
});

test("names are encoded in addresses", () => {
  expect(paths.table("eu", "a/b?c#d")).toBe("/tables/eu/a%2Fb%3Fc%23d");
});
