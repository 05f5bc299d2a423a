import { expect, test } from "vitest";
import { choosePassword } from "@/services/accounts/choose-password";
import { memberOfApiToken } from "@/services/accounts/identify";
import { signInWithPassword } from "@/services/accounts/sign-in";
import { ADDRESS, PASSWORD } from "@/testing/accounts";
import { runStormlog } from "@/testing/command";
import { setUpStore } from "@/testing/store";

setUpStore({ embedded: true });

const ADMIN = { STORMLOG_ADMIN_EMAIL: "admin@example.com", STORMLOG_ADMIN_PASSWORD: PASSWORD };

const signIn = (email: string, password: string) => signInWithPassword({ email, password }, ADDRESS);

test("token create says how to get a first admin, makes one from the environment and prints only the token", async () => {
  const create = (env: object) => runStormlog(["token", "create", "ci"], { ...env });
  expect(await create({})).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("no admin yet") });
  expect((await create({ ...ADMIN, STORMLOG_ADMIN_PASSWORD: "" })).stderr).toContain(
    "STORMLOG_ADMIN_PASSWORD: is needed",
  );

  const { stdout } = await create(ADMIN);
  expect(stdout).toMatch(/^stormlog_[\w-]{43}\n$/);
  expect(await memberOfApiToken(stdout.trim())).toMatchObject({ name: "admin@example.com", role: "admin" });
});

test("user add prints a link to choose a password, for a viewer unless told", async () => {
  const { stdout } = await runStormlog(["user", "add", "new@example.com"], { AUTH_URL: "https://logs.example.com" });
  const token = /https:\/\/logs\.example\.com\/welcome\/(\S+)/.exec(stdout)?.[1];
  await choosePassword({ token, password: PASSWORD });
  const created = await runStormlog(["token", "create", "ci", "--user", "New@example.com"]);
  expect(await memberOfApiToken(created.stdout.trim())).toMatchObject({ name: "new@example.com", role: "viewer" });
});

test("user reset-password takes a password from standard input, which the environment doesn't put back", async () => {
  await runStormlog(["user", "reset-password", "admin@example.com", "--password-stdin"], ADMIN, "a new password\r\n");
  expect(await runStormlog(["user", "reset-password", "nobody@example.com"], ADMIN)).toMatchObject({
    code: 1,
    stderr: "stormlog: There is no account for nobody@example.com.\n",
  });
  await expect(signIn("admin@example.com", "a new password")).resolves.toBeTypeOf("string");
  await expect(signIn("admin@example.com", PASSWORD)).rejects.toThrow("wrong");
});
