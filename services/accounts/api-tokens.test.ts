import { beforeAll, expect, test } from "vitest";
import { listApiTokens } from "@/db/queries/accounts/list-api-tokens";
import type { Member } from "@/lib/access";
import { addPerson } from "@/testing/accounts";
import { setUpStore } from "@/testing/store";
import { createApiToken, revokeApiToken } from "./api-tokens";
import { memberOfApiToken, memberOfSignIn } from "./identify";

setUpStore();

let admin: Awaited<ReturnType<typeof addPerson>>;
let viewer: typeof admin;

beforeAll(async () => {
  admin = await addPerson("admin@example.com", "admin");
  viewer = await addPerson("viewer@example.com", "viewer");
});

const tokensOf = async (member: Member) => (await listApiTokens(member, { limit: 9 })).items;

test("a token has its own role, and its use is noted", async () => {
  const { token } = await createApiToken(admin.member, { name: "dashboard", role: "viewer" });
  expect((await tokensOf(admin.member))[0]).toMatchObject({ name: "dashboard", lastUsedAt: null });
  expect(await memberOfApiToken(token)).toMatchObject({ name: admin.email, role: "viewer" });
  expect((await tokensOf(admin.member))[0].lastUsedAt).toBeInstanceOf(Date);
});

test("nobody makes a token above their role, or in another's name", async () => {
  await expect(createApiToken(viewer.member, { name: "x", role: "admin" })).rejects.toThrow("more than its owner");
  const borrowed = { name: "x", role: "admin", owner: admin.email };
  await expect(createApiToken(viewer.member, borrowed)).rejects.toThrow("only your own");
});

test("a token is no sign-in, and a sign-in is no token", async () => {
  expect(await memberOfSignIn(admin.token)).toBeNull();
  expect(await memberOfApiToken(admin.signIn)).toBeNull();
});

test("a viewer sees and revokes only their own tokens, and an admin everybody's", async () => {
  const [own, ...others] = await tokensOf(viewer.member);
  expect([own.owner, others]).toEqual([viewer.email, []]);
  const foreign = (await tokensOf(admin.member)).find(({ owner }) => owner === admin.email);
  await expect(revokeApiToken(viewer.member, foreign)).rejects.toThrow("no such token");
  await revokeApiToken(admin.member, own);
  expect(await viewer.roles()).toEqual({ signIn: "viewer", token: undefined });
});
