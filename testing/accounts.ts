import { store } from "@/db/store";
import { COMMAND_LINE, type Role } from "@/lib/access";
import { createApiToken } from "@/services/accounts/api-tokens";
import { memberOfApiToken, memberOfSignIn } from "@/services/accounts/identify";
import { inviteUser } from "@/services/accounts/invite-user";
import { signInWithPassword } from "@/services/accounts/sign-in";

export const PASSWORD = "a long test password";
export const ADDRESS = "192.0.2.1";

export async function clearAccounts() {
  await store().$client`truncate stormlog.users, stormlog.attempts, stormlog.audit_events cascade`;
}

/** An account that is signed in and has an API token. */
export async function addPerson(email: string, role: Role) {
  await inviteUser(COMMAND_LINE, { email, role, password: PASSWORD });
  const signIn = await signInWithPassword({ email, password: PASSWORD }, ADDRESS);
  const member = await memberOfSignIn(signIn);
  if (!member) throw new Error(`${email} is not signed in`);
  const { token } = await createApiToken(member, { name: "script", role });
  const roles = async () => ({
    signIn: (await memberOfSignIn(signIn))?.role,
    token: (await memberOfApiToken(token))?.role,
  });
  return { email, member, signIn, token, roles };
}

export function tokenOf(link: { path: string | null }) {
  return link.path?.split("/").at(-1);
}
