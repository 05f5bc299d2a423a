import fc from "fast-check";
import { expect, test } from "vitest";
import { isSameOrigin, localPath } from "./addresses";
import { isLoopbackUrl } from "./loopback";

test("a local path keeps its query, without the router's own parameter", () => {
  expect(localPath("/jobs?status=failed&from=now-7d")).toBe("/jobs?status=failed&from=now-7d");
  expect(localPath("/jobs?status=failed&_rsc=abc")).toBe("/jobs?status=failed");
});

test.each([
  "https://example.com/",
  "//example.com",
  "/\\example.com",
  "/\t/example.com",
  "/.//example.com",
  "jobs",
  "javascript:0",
  ["/"],
  null,
])("%j is no local path", (address) => expect(localPath(address)).toBeNull());

test("no local path leads a browser to another site", () => {
  const piece = fc.constantFrom("/", "\\", ".", "..", "%2e", "%2f", "\t", "\n", "@", "?", "#", "example.com");
  const property = fc.property(fc.array(piece), (pieces) => {
    const path = localPath(`/${pieces.join("")}`) ?? "/";
    expect(new URL(path, "https://logs.test").origin).toBe("https://logs.test");
  });
  fc.assert(property, { seed: 5, numRuns: 2000 });
});

test.each([
  ["http://127.0.0.1:3000", true],
  ["http://127.0.0.1:3001", false],
  ["null", false],
  ["", false],
])("the origin %j is our own: %s", (origin, expected) => {
  expect(isSameOrigin(new Headers({ origin, "x-forwarded-host": "127.0.0.1:3000" }))).toBe(expected);
});

test("only an address of this machine counts as loopback", () => {
  const local = [
    "http://127.0.0.1:3000",
    "http://localhost",
    "http://[::1]:80",
    "http://0.0.0.0",
    "http://a.localhost",
  ];
  const reachable = ["http://10.0.0.1", "https://localhost.example.com", "https://127.0.0.1.example.com"];
  expect([...local, ...reachable].filter(isLoopbackUrl)).toEqual(local);
});
