import { expect, test } from "vitest";
import { RATE_WINDOW, ShareRateLimit } from "./rate-limit";

function admitted(limit: ShareRateLimit, urlOf: (index: number) => string, address = "192.0.2.1", now = 0) {
  return Array.from({ length: 2000 }).filter((_, index) => limit.admits(address, urlOf(index), now)).length;
}

test("a link is limited however its address is spelled, for that client and that minute", () => {
  const limit = new ShareRateLimit();
  const spellings = ["/share/abc", "/share/%61bc?sort=id", "/%73hare/abc/text"];
  expect(admitted(limit, (index) => spellings[index % 3])).toBe(300);
  expect(admitted(limit, () => "/share/abc", "192.0.2.2")).toBe(300);
  expect(admitted(limit, () => "/share/abc", "192.0.2.1", RATE_WINDOW)).toBe(300);
});

test("so is a client that tries many links", () => {
  expect(admitted(new ShareRateLimit(), (index) => `/share/${index}`)).toBe(1200);
});

test.each(["/jobs?q=/share/abc", "/tables/share/Account"])("%s is not limited", (url) => {
  expect(admitted(new ShareRateLimit(), () => url)).toBe(2000);
});
