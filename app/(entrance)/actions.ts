"use server";

import { redirect } from "next/navigation";
import { causeOf, signIn, signOut } from "@/app/_server/auth";
import { explain } from "@/app/_server/explain";
import type { ActionResult } from "@/lib/action-result";
import { fieldsOf } from "@/lib/input";
import { paths } from "@/lib/paths";
import { localPath } from "@/lib/web/addresses";
import { choosePassword } from "@/services/accounts/choose-password";
import { completeSetUp } from "@/services/accounts/first-admin";

type Fields = Record<string, unknown>;

/** Signs in with the credentials that `obtain` makes of the form, and goes on to the page that was asked for. */
async function enter(
  form: FormData,
  obtain: (fields: Fields) => Fields | Promise<Fields>,
): Promise<ActionResult<never>> {
  try {
    const { email = "", password = "" } = await obtain(fieldsOf(form));
    await signIn("credentials", { email, password, redirect: false, redirectTo: "/" });
  } catch (error) {
    return { ok: false, message: explain(causeOf(error)).message };
  }
  redirect(localPath(form.get("next")) ?? "/");
}

export async function signInAction(form: FormData): Promise<ActionResult<never>> {
  return enter(form, (fields) => fields);
}

export async function setUpAction(form: FormData): Promise<ActionResult<never>> {
  return enter(form, completeSetUp);
}

export async function choosePasswordAction(form: FormData): Promise<ActionResult<never>> {
  return enter(form, choosePassword);
}

export async function signOutAction(): Promise<void> {
  await signOut({ redirect: false, redirectTo: "/" });
  redirect(paths.login());
}
