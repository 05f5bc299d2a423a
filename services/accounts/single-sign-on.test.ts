import { beforeEach, expect, test } from "vitest";
import { COMMAND_LINE } from "@/lib/access";
import { ADDRESS, clearAccounts } from "@/testing/accounts";
import { setUpStore } from "@/testing/store";
import { disableUser } from "./disable-user";
import { memberOfSignIn } from "./identify";
import { inviteUser } from "./invite-user";
import { resetPassword } from "./reset-password";
import { signInWithClaims } from "./single-sign-on";

setUpStore({ env: { AUTH_OIDC_ALLOWED_DOMAINS: "Example.org, @example.net" } });

const INVITED = "invited@example.com";

beforeEach(async () => {
  await clearAccounts();
  await inviteUser(COMMAND_LINE, { email: INVITED, role: "admin" });
});

async function outcomeOf(email: string | undefined, claims = {}) {
  const admission = await signInWithClaims({ sub: "1", email, email_verified: true, ...claims }, ADDRESS);
  return "refusal" in admission ? admission.refusal : (await memberOfSignIn(admission.token))?.role;
}

test.each([
  ["Invited@Example.com", {}, "admin"],
  ["staff@example.org", {}, "viewer"],
  ["staff@example.net", { email_verified: "true" }, "viewer"],
  ["other@example.com", {}, "uninvited"],
  ["staff@notexample.org", {}, "uninvited"],
  ["staff@sub.example.org", {}, "uninvited"],
  ["staff@example.org.example.com", {}, "uninvited"],
  [INVITED, { email_verified: false }, "unverified"],
  [INVITED, { email_verified: "false" }, "unverified"],
  ["staff@example.org", { email_verified: undefined }, "unverified"],
  [undefined, {}, "unverified"],
])("%s with %j is %s", async (email, claims, expected) => {
  expect(await outcomeOf(email, claims)).toBe(expected);
});

test("an allowed domain doesn't bring a disabled person back", async () => {
  await outcomeOf("staff@example.org");
  await disableUser(COMMAND_LINE, { email: "staff@example.org" });
  expect(await outcomeOf("staff@example.org")).toBe("disabled");
});

test("an address that has passed to another identity needs a reset", async () => {
  await outcomeOf(INVITED);
  expect(await outcomeOf(INVITED, { sub: "2" })).toBe("other-identity");
  await resetPassword(COMMAND_LINE, { email: INVITED });
  expect(await outcomeOf(INVITED, { sub: "2" })).toBe("admin");
});

test("nobody joins before the first admin", async () => {
  await clearAccounts();
  expect(await outcomeOf("staff@example.org")).toBe("uninvited");
});
