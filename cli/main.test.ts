import { expect, test } from "vitest";
import { runStormlog } from "@/testing/command";
import { setUpStore } from "@/testing/store";

setUpStore();

test.each([
  ["DATABASE_URL", "mysql://user:a-secret@127.0.0.1/logs"],
  ["DATABASE_URL", "postgres://user:a-secret/#@127.0.0.1/logs"],
  ["COPYSTORM_DATABASE_URL", "postgres://user:a-secret%@127.0.0.1/logs"],
  ["COPYSTORM_TIME_ZONE", "Mars/Olympus"],
  ["STORMLOG_LOG_LEVEL", "loud"],
  ["STORMLOG_ADMIN_PASSWORD", "a-secret"],
  ["AUTH_URL", "logs.example.com"],
  ["AUTH_OIDC_ISSUER", "http://127.0.0.1"],
])("%s=%s is refused by name, and not quoted", async (name, value) => {
  const { code, stderr } = await runStormlog(["sync"], { [name]: value });
  expect(code).toBe(1);
  expect(stderr).toMatch(/^stormlog: .*\n$/);
  expect(stderr).toContain(name === "STORMLOG_ADMIN_PASSWORD" ? "STORMLOG_ADMIN_EMAIL" : name);
  expect(stderr).not.toContain("a-secret");
});

test("a database that refuses the login is named by its variable", async () => {
  const url = Object.assign(new URL(process.env.DATABASE_URL), { password: "a-secret" });
  expect(await runStormlog(["sync"], { DATABASE_URL: url.href })).toMatchObject({
    code: 1,
    stderr: "stormlog: DATABASE_URL: The database refused the login. Check the user name and password.\n",
  });
});
