import { cookies, headers } from "next/headers";
import { forbidden, redirect } from "next/navigation";
import { cache } from "react";
import { hasRole, type Member } from "@/lib/access";
import { paths } from "@/lib/paths";
import { Problem } from "@/lib/problem";
import { isSameOrigin, localPath, REQUESTED_PATH_HEADER } from "@/lib/web/addresses";
import { memberOfApiToken, memberOfSignIn } from "@/services/accounts/identify";
import { signInCookieName } from "./sign-in-cookie";

const READING_METHODS = ["GET", "HEAD"];

/** Whoever is signed in, looked up once for a request. */
export const currentMember = cache(async (): Promise<Member | null> => {
  const token = (await cookies()).get(signInCookieName())?.value;
  return token ? memberOfSignIn(token) : null;
});

export async function requireViewer(): Promise<Member> {
  const member = await currentMember();
  if (member) return member;
  redirect(paths.login(localPath((await headers()).get(REQUESTED_PATH_HEADER))));
}

export async function requireAdmin(): Promise<Member> {
  const member = await requireViewer();
  if (!hasRole(member, "admin")) forbidden();
  return member;
}

/** The caller of an endpoint, by API token or by the browser's sign-in. */
export async function identifyCaller(request: Request): Promise<Member> {
  const token = /^Bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
  if (token) {
    const owner = await memberOfApiToken(token);
    if (!owner) throw new Problem("unauthenticated", "The API token is unknown or revoked, or its owner is disabled.");
    return owner;
  }
  const member = await currentMember();
  if (!member) throw new Problem("unauthenticated", "Sign in, or send an API token as `Authorization: Bearer TOKEN`.");
  if (!READING_METHODS.includes(request.method) && !isSameOrigin(request.headers)) {
    throw new Problem("forbidden", "A change needs an API token, unless it comes from one of Stormlog's own pages.");
  }
  return member;
}
