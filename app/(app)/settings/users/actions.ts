"use server";

import { runAction } from "@/app/_server/action";
import type { ActionResult } from "@/lib/action-result";
import { changeRole } from "@/services/accounts/change-role";
import { disableUser, enableUser } from "@/services/accounts/disable-user";
import { inviteUser } from "@/services/accounts/invite-user";
import type { Welcome } from "@/services/accounts/password-links";
import { resetPassword } from "@/services/accounts/reset-password";

export async function inviteUserAction(form: FormData): Promise<ActionResult<Welcome>> {
  return runAction(inviteUser, form);
}

export async function resetPasswordAction(form: FormData): Promise<ActionResult<Welcome>> {
  return runAction(resetPassword, form);
}

export async function changeRoleAction(form: FormData): Promise<ActionResult<void>> {
  return runAction(changeRole, form);
}

export async function disableUserAction(form: FormData): Promise<ActionResult<void>> {
  return runAction(disableUser, form);
}

export async function enableUserAction(form: FormData): Promise<ActionResult<void>> {
  return runAction(enableUser, form);
}
