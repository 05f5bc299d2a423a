import { beforeEach, describe, expect, test } from "vitest";
import { store } from "@/db/store";
import { COMMAND_LINE } from "@/lib/access";
import { ADDRESS, addPerson, clearAccounts, PASSWORD, tokenOf } from "@/testing/accounts";
import { setUpStore } from "@/testing/store";
import { completeSetUp, issueSetUpLink } from "./first-admin";
import { memberOfSignIn } from "./identify";
import { resetPassword } from "./reset-password";
import { endSignIn, signInWithPassword } from "./sign-in";
import { throttled } from "./throttle";

setUpStore();
beforeEach(clearAccounts);

test("an unknown address and a wrong password are refused alike", async () => {
  await addPerson("viewer@example.com", "viewer");
  const refusalOf = (email: string) => signInWithPassword({ email, password: "a guess" }, ADDRESS).catch(String);
  expect(await refusalOf("nobody@example.com")).toContain("is wrong");
  expect(await refusalOf("nobody@example.com")).toBe(await refusalOf("viewer@example.com"));
});

test("signing out ends that sign-in alone, and time ends the others", async () => {
  const { signIn } = await addPerson("viewer@example.com", "viewer");
  const other = await signInWithPassword({ email: "Viewer@Example.com", password: PASSWORD }, ADDRESS);
  await endSignIn(signIn);
  expect(await memberOfSignIn(signIn)).toBeNull();
  expect(await memberOfSignIn(other)).toMatchObject({ name: "viewer@example.com" });
  await store().$client`update stormlog.sign_ins set expires_at = now()`;
  expect(await memberOfSignIn(other)).toBeNull();
});

test("of two set-up links used at once, one makes an admin", async () => {
  const tokens = [tokenOf({ path: await issueSetUpLink() }), tokenOf({ path: await issueSetUpLink() })];
  await expect(completeSetUp({ token: "guess", email: "a@example.com", password: PASSWORD })).rejects.toThrow("link");
  await Promise.allSettled(
    tokens.map((token, n) => completeSetUp({ token, email: `${n}@example.com`, password: PASSWORD })),
  );
  expect([...(await store().$client`select role from stormlog.users`)]).toEqual([{ role: "admin" }]);
  expect(await issueSetUpLink()).toBeNull();
});

describe("guesses", () => {
  const target = "viewer@example.com";

  async function checksRun(times: number, guessOf: (n: number) => { target: string; address: string }, right = false) {
    let checks = 0;
    const check = async () => ++checks > 0 && right;
    const outcomes = await Promise.allSettled(Array.from({ length: times }, (_, n) => throttled(guessOf(n), check)));
    for (const outcome of outcomes) if (outcome.status === "rejected") expect(outcome.reason.kind).toBe("throttled");
    return checks;
  }

  test("from one address stop at ten, which locks nobody else out, until time has passed", async () => {
    expect(await checksRun(120, () => ({ target, address: ADDRESS }))).toBe(10);
    expect(await checksRun(1, () => ({ target, address: "192.0.2.2" }))).toBe(1);
    await store().$client`update stormlog.attempts set resets_at = now() - interval '1 second'`;
    expect(await checksRun(1, () => ({ target, address: ADDRESS }))).toBe(1);
  });

  test("stop at a hundred for one account, and for one address", async () => {
    expect(await checksRun(110, (n) => ({ target, address: `198.51.100.${n}` }))).toBe(100);
    expect(await checksRun(110, (n) => ({ target: `${n}@example.com`, address: ADDRESS }))).toBe(100);
  });

  test("that are right don't count", async () => {
    for (const _ of [1, 2, 3]) expect(await checksRun(8, () => ({ target, address: ADDRESS }), true)).toBe(8);
  });

  test("bar even the right password, until it is reset", async () => {
    await addPerson(target, "viewer");
    await checksRun(10, () => ({ target, address: ADDRESS }));
    const signIn = () => signInWithPassword({ email: target, password: PASSWORD }, ADDRESS);
    await expect(signIn()).rejects.toThrow("Too many wrong passwords");
    await resetPassword(COMMAND_LINE, { email: target, password: PASSWORD });
    await expect(signIn()).resolves.toBeTypeOf("string");
  });
});
