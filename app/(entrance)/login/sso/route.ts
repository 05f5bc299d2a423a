import { redirect } from "next/navigation";
import type { NextRequest } from "next/server";
import { signIn } from "@/app/_server/auth";
import { localPath } from "@/lib/web/addresses";

/** A link leads here, because the content security policy lets no form leave the site. */
export async function GET({ nextUrl }: NextRequest): Promise<never> {
  const redirectTo = localPath(nextUrl.searchParams.get("next")) ?? "/";
  redirect(await signIn("oidc", { redirect: false, redirectTo }));
}
