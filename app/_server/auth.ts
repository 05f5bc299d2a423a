import { headers } from "next/headers";
import NextAuth, { type NextAuthConfig } from "next-auth";
import type { JWT } from "next-auth/jwt";
import type { Provider } from "next-auth/providers";
import Credentials from "next-auth/providers/credentials";
import { authSecret } from "@/lib/accounts/token";
import { logger } from "@/lib/logger";
import { isProblem } from "@/lib/problem";
import { settings } from "@/lib/settings";
import { SECOND } from "@/lib/time/duration";
import { clientAddress, isBehindHttpsProxy } from "@/lib/web/addresses";
import { memberOfSignIn } from "@/services/accounts/identify";
import { endSignIn, SIGN_IN_LIFETIME, signInWithPassword } from "@/services/accounts/sign-in";
import { signInWithClaims } from "@/services/accounts/single-sign-on";
import { signInCookieName } from "./sign-in-cookie";

// next-auth's user id and `sub` carry the token of a stored sign-in, and the cookie holds that token alone. Checking it
// is then one indexed look-up with nothing to decrypt, and a sign-in can be ended from the server.

function providers(): Provider[] {
  const password = Credentials({
    authorize: async (input, request) => ({ id: await signInWithPassword(input, clientAddress(request.headers)) }),
  });
  const { AUTH_OIDC_ISSUER: issuer, AUTH_OIDC_ID: clientId, AUTH_OIDC_SECRET: clientSecret } = settings();
  if (!issuer) return [password];
  const singleSignOn: Provider = {
    id: "oidc",
    type: "oidc",
    name: settings().AUTH_OIDC_NAME,
    issuer,
    clientId,
    clientSecret,
    checks: ["pkce", "state", "nonce"],
    // By the standard, the address need only be in the userinfo answer.
    idToken: false,
  };
  return [password, singleSignOn];
}

const callbacks: NextAuthConfig["callbacks"] = {
  async signIn({ user, profile }): Promise<true | string> {
    if (!profile) return true;
    const admission = await signInWithClaims(profile, clientAddress(await headers()));
    if ("refusal" in admission) return `/login?error=${admission.refusal}`;
    user.id = admission.token;
    return true;
  },
};

const jwt: NextAuthConfig["jwt"] = {
  encode: ({ token }) => token?.sub ?? "",
  async decode({ token = "" }): Promise<JWT | null> {
    const member = await memberOfSignIn(token);
    return member && { sub: token, email: member.name };
  },
};

function logFailure(err: Error): void {
  // A refused password is in the audit log.
  if (!isProblem(causeOf(err))) logger().warn({ err: causeOf(err) }, "A sign-in failed");
}

/** next-auth wraps what our own code throws. */
export function causeOf(error: unknown): unknown {
  const cause = error instanceof Error ? error.cause : undefined;
  return cause instanceof Object && "err" in cause ? cause.err : error;
}

// A function, so that a prebuilt package reads its settings when it runs.
export const { handlers, signIn, signOut } = NextAuth(() => ({
  secret: authSecret(),
  basePath: "/api/auth",
  trustHost: true,
  useSecureCookies: isBehindHttpsProxy(),
  cookies: { sessionToken: { name: signInCookieName() } },
  session: { strategy: "jwt", maxAge: SIGN_IN_LIFETIME / SECOND },
  pages: { signIn: "/login", error: "/login" },
  providers: providers(),
  callbacks,
  jwt,
  events: { signOut: (message) => endSignIn(("token" in message && message.token?.sub) || "") },
  logger: { error: logFailure, warn: () => {} },
}));
