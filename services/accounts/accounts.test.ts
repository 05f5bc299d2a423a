import { beforeEach, describe, expect, test } from "vitest";
import { listAuditEvents } from "@/db/queries/accounts/list-audit-events";
import { listUsers } from "@/db/queries/accounts/list-users";
import { store } from "@/db/store";
import { COMMAND_LINE } from "@/lib/access";
import { ADDRESS, addPerson, clearAccounts, PASSWORD, tokenOf } from "@/testing/accounts";
import { setUpStore } from "@/testing/store";
import { changePassword } from "./change-password";
import { changeRole } from "./change-role";
import { choosePassword } from "./choose-password";
import { disableUser, enableUser } from "./disable-user";
import { inviteUser } from "./invite-user";
import { resetPassword } from "./reset-password";
import { signInWithPassword } from "./sign-in";

setUpStore();
beforeEach(clearAccounts);

const ENDED = { signIn: undefined, token: undefined };
const NEW_PASSWORD = "another long password";

const signIn = (email: string, password: string) => signInWithPassword({ email, password }, ADDRESS);

describe("an invitation", () => {
  const email = "new@example.com";

  test("works once, even when it is sent twice at the same moment", async () => {
    const token = tokenOf(await inviteUser(COMMAND_LINE, { email: " New@Example.com ", role: "viewer" }));
    const outcomes = await Promise.allSettled([1, 2].map(() => choosePassword({ token, password: PASSWORD })));
    expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect((await listUsers(COMMAND_LINE, { limit: 9 })).items).toMatchObject([{ email, state: "active" }]);
    await expect(inviteUser(COMMAND_LINE, { email, role: "admin" })).rejects.toThrow("already has an account");
  });

  test.each([
    ["expires", () => store().$client`update stormlog.password_links set expires_at = now()`],
    ["ends when a new link is made", () => resetPassword(COMMAND_LINE, { email })],
    ["ends when the person is disabled", () => disableUser(COMMAND_LINE, { email })],
  ])("%s", async (_, end) => {
    const token = tokenOf(await inviteUser(COMMAND_LINE, { email, role: "viewer" }));
    await end();
    await expect(choosePassword({ token, password: PASSWORD })).rejects.toThrow("used or has expired");
  });
});

describe("a change holds for sign-ins and tokens already issued", () => {
  test("a role", async () => {
    await addPerson("first@example.com", "admin");
    const { email, roles } = await addPerson("second@example.com", "admin");
    await changeRole(COMMAND_LINE, { email, role: "viewer" });
    expect(await roles()).toEqual({ signIn: "viewer", token: "viewer" });
  });

  test("disabling, even after the account is enabled again", async () => {
    const { email, roles } = await addPerson("viewer@example.com", "viewer");
    await disableUser(COMMAND_LINE, { email });
    expect(await roles()).toEqual(ENDED);
    await expect(signIn(email, PASSWORD)).rejects.toThrow("disabled");
    await enableUser(COMMAND_LINE, { email });
    expect(await roles()).toEqual(ENDED);
    await expect(signIn(email, PASSWORD)).resolves.toBeTypeOf("string");
  });

  test("a reset", async () => {
    const { email, roles } = await addPerson("viewer@example.com", "viewer");
    const token = tokenOf(await resetPassword(COMMAND_LINE, { email }));
    expect(await roles()).toEqual(ENDED);
    await expect(signIn(email, PASSWORD)).rejects.toThrow("wrong");
    await choosePassword({ token, password: NEW_PASSWORD });
    await expect(signIn(email, NEW_PASSWORD)).resolves.toBeTypeOf("string");
  });

  test("one's own new password, which takes the current one", async () => {
    const { email, member, roles } = await addPerson("viewer@example.com", "viewer");
    await expect(changePassword(member, { current: "a guess", password: NEW_PASSWORD })).rejects.toThrow("is wrong");
    await expect(changePassword(member, { current: PASSWORD, password: "short" })).rejects.toThrow("at least 8");
    expect(await roles()).toEqual({ signIn: "viewer", token: "viewer" });
    await changePassword(member, { current: PASSWORD, password: NEW_PASSWORD });
    expect(await roles()).toEqual(ENDED);
    await expect(signIn(email, NEW_PASSWORD)).resolves.toBeTypeOf("string");
  });
});

describe("the last admin", () => {
  test("stays, though another has been invited", async () => {
    const { email, member, roles } = await addPerson("admin@example.com", "admin");
    await inviteUser(member, { email: "invited@example.com", role: "admin" });
    await expect(changeRole(member, { email, role: "viewer" })).rejects.toThrow("last admin");
    await expect(disableUser(member, { email })).rejects.toThrow("last admin");
    await expect(resetPassword(member, { email })).rejects.toThrow("your own password");
    expect(await roles()).toEqual({ signIn: "admin", token: "admin" });
  });

  test("stays when all admins step down at once", async () => {
    const sql = store().$client;
    await sql`insert into stormlog.users (email, role, password_hash)
      select n || '@example.com', 'admin', 'x' from generate_series(0, 7) n`;
    const changes = Array.from({ length: 8 }, (_, n) =>
      (n % 2 ? disableUser : changeRole)(COMMAND_LINE, { email: `${n}@example.com`, role: "viewer" }),
    );
    const refused = (await Promise.allSettled(changes)).filter((outcome) => outcome.status === "rejected");
    expect(refused.map(({ reason }) => reason.kind)).toEqual(["conflict"]);
    expect(await sql`select from stormlog.users where role = 'admin' and disabled_at is null`).toHaveLength(1);
  });
});

test("the audit log records sign-ins and changes, holds no secret, and can be searched", async () => {
  const { email, member, signIn: cookie, token } = await addPerson("viewer@example.com", "viewer");
  await signIn(email, "a wrong password").catch(() => {});
  const actions = async (q?: string) =>
    (await listAuditEvents(COMMAND_LINE, { q, limit: 9 })).items.map(({ action }) => action);
  expect(await actions()).toEqual(["sign-in.refuse", "token.create", "sign-in", "user.add"]);
  expect(await actions(ADDRESS)).toEqual(["sign-in.refuse", "sign-in"]);
  expect(await actions("COMMAND LINE")).toEqual(["user.add"]);
  await expect(listAuditEvents(member, { limit: 9 })).rejects.toThrow("Only an admin");

  const [{ stored }] = await store().$client`select schema_to_xml('stormlog', true, false, '')::text as stored`;
  expect(stored).toContain(email);
  for (const secret of [PASSWORD, "a wrong password", cookie, token]) expect(stored).not.toContain(secret);
});
