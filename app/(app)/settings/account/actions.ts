"use server";

import { runAction } from "@/app/_server/action";
import { signIn } from "@/app/_server/auth";
import { requireViewer } from "@/app/_server/current-member";
import type { ActionResult } from "@/lib/action-result";
import { changePassword } from "@/services/accounts/change-password";

export async function changePasswordAction(form: FormData): Promise<ActionResult<void>> {
  const { name: email } = await requireViewer();
  const result = await runAction(changePassword, form);
  // The change has ended every sign-in, this one too.
  if (result.ok)
    await signIn("credentials", { email, password: form.get("password"), redirect: false, redirectTo: "/" });
  return result;
}
