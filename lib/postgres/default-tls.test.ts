import postgres from "postgres";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { defaultTls } from "./default-tls";

// The driver connects only at the first query.
const modeOf = (url: string) => postgres(url, { ssl: defaultTls(url) }).options.ssl;

beforeEach(() => void vi.stubEnv("PGSSLMODE", undefined));
afterEach(() => void vi.unstubAllEnvs());

test.each([
  ["db.example.com/logs", "prefer"],
  ["a.example.com:5432,b.example.com:5432/logs", "prefer"],
  ["db.example.com/logs?sslmode=verify-full", "verify-full"],
  ["db.example.com/logs?application_name=x&sslmode=disable", false],
  ["db.example.com/logs?sslrootcert=system", "verify-full"],
  ["127.0.0.1:5432/logs", false],
  ["127.0.0.1:5432/logs?sslmode=require", "require"],
])("%s gets the TLS mode %s", (address, mode) => {
  expect(modeOf(`postgres://user:password@${address}`)).toBe(mode);
});

test("a stricter mode in the environment stands", () => {
  vi.stubEnv("PGSSLMODE", "verify-full");
  expect(modeOf("postgres://db.example.com/logs")).toBe("verify-full");
});
