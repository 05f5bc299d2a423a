import { expect, test } from "vitest";
import { describeFilters } from "./describe-filters";
import { frozenParams } from "./frozen-params";
import { choicesOfPreview } from "./preview-choices";
import { previewToken } from "./preview-token";
import { paramsOfVisit, paramsToStore } from "./share-params";
import { findShareablePage, readPath } from "./shareable-pages";

test("a visitor can change the order and the page, and no filter", () => {
  const stored = new URLSearchParams("status=failed&status=ok&from=now-7d&sort=-duration");
  const asked = {
    status: "running",
    from: "all",
    to: "now",
    q: "secret",
    source: "other",
    sort: "id",
    tableCursor: "x",
  };
  expect(paramsOfVisit(stored, asked)).toEqual({
    status: ["failed", "ok"],
    from: ["now-7d"],
    sort: "id",
    tableCursor: "x",
  });
});

test("a link stores filters and arrangement, but not the maker's page", () => {
  const params = new URLSearchParams("status=failed&cursor=x&columns=id&exceptionCursor=y&utm=1&q=");
  expect(String(paramsToStore(params, ["status", "q", "cursor"]))).toBe("status=failed&columns=id");
});

test.each([
  ["from=now-7d", "now-30d", { from: "2027-03-03T12:00:00.000Z", to: "2027-03-10T12:00:00.000Z" }],
  ["", "now-30d", { from: "2027-02-08T12:00:00.000Z", to: "2027-03-10T12:00:00.000Z" }],
  ["to=now-1d", "now-30d", { to: "2027-03-09T12:00:00.000Z" }],
  ["status=ok", "all", { status: "ok", from: "all", to: "2027-03-10T12:00:00.000Z" }],
])("freezing %j on a page that starts at %s", (query, defaultFrom, expected) => {
  const frozen = frozenParams(new URLSearchParams(query), defaultFrom, new Date("2027-03-10T12:00:00Z"));
  expect(Object.fromEntries(frozen)).toEqual(expected);
});

test.each([
  "/field-history",
  "/settings/users",
  "/jobs/compare",
  "/tables/grid",
  "/exceptions/occurrences",
  "/jobs/a/%",
  "/jobs/a/%00",
])("%s can't be shared", (path) => expect(findShareablePage(path)).toBeNull());

test("visitors are told the filters, but not what was searched for", () => {
  const { page, params } = readPath("/jobs?q=secret&status=failed&sort=id&from=now-7d");
  expect(describeFilters(page, params)).toEqual({ from: "now-7d", others: ["a text search", "status: failed"] });
});

test("a preview's token carries any path", () => {
  const path = "/jobs?q=%D7%A9+~~~???>>>&table=Æ";
  expect(previewToken({ path })).toMatch(/^[\w.-]+$/);
  expect(choicesOfPreview(previewToken({ path }))?.get("path")).toBe(path);
});
