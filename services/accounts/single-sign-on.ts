import { eq } from "drizzle-orm";
import type { Transaction } from "@/db/connection";
import { findUser, hasEnabledUsers } from "@/db/queries/accounts/find-user";
import { passwordLinks, type User, users } from "@/db/schema/accounts";
import { store } from "@/db/store";
import { emailSchema } from "@/lib/accounts/credentials";
import type { SsoRefusal } from "@/lib/accounts/sso-refusals";
import { settings } from "@/lib/settings";
import { audit } from "@/services/verb";
import { lockAccounts } from "./lock-accounts";
import { startSignIn } from "./sign-in";

interface Claims {
  sub?: string | null;
  email?: string | null;
  email_verified?: unknown;
}

type Admission = { token: string } | { refusal: SsoRefusal };

/** Admits somebody whom the provider has identified, if they were invited or their domain is allowed. */
export function signInWithClaims(claims: Claims, address: string): Promise<Admission> {
  const details = { method: "single sign-on", address };
  const email = emailSchema.safeParse(claims.email).data;
  return store().transaction(async (tx) => {
    // Amazon Cognito sends the flag as text.
    const isVerified = email && String(claims.email_verified) === "true";
    const user = isVerified ? await admit(tx, email, `${settings().AUTH_OIDC_ISSUER} ${claims.sub}`) : "unverified";
    if (typeof user !== "string") return { token: await startSignIn(tx, user, details) };

    const name = email ?? "no address";
    await audit(tx, { name }, "sign-in.refuse", { subject: name, details: { ...details, reason: user } });
    return { refusal: user };
  });
}

async function admit(tx: Transaction, email: string, ssoIdentity: string): Promise<User | SsoRefusal> {
  await lockAccounts(tx);
  const user = (await findUser(tx, email)) ?? (await joinByDomain(tx, email));
  if (!user) return "uninvited";
  if (user.disabledAt) return "disabled";
  if (user.ssoIdentity) return user.ssoIdentity === ssoIdentity ? user : "other-identity";

  await tx.update(users).set({ ssoIdentity }).where(eq(users.id, user.id));
  // The invitation has served its purpose.
  await tx.delete(passwordLinks).where(eq(passwordLinks.userId, user.id));
  return user;
}

async function joinByDomain(tx: Transaction, email: string): Promise<User | undefined> {
  const domains =
    settings()
      .AUTH_OIDC_ALLOWED_DOMAINS?.toLowerCase()
      .split(/[\s,@]+/) ?? [];
  if (!domains.some((domain) => email.endsWith(`@${domain}`))) return undefined;
  // The first account is the admin's, and only the set-up link or the environment makes it.
  if (!(await hasEnabledUsers(tx))) return undefined;
  const [user] = await tx.insert(users).values({ email, role: "viewer" }).returning();
  await audit(tx, { name: email }, "user.join", { subject: email, details: { role: "viewer" } });
  return user;
}
