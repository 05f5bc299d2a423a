"use server";

import { runAction } from "@/app/_server/action";
import type { ActionResult } from "@/lib/action-result";
import { createApiToken, revokeApiToken } from "@/services/accounts/api-tokens";

export async function createApiTokenAction(form: FormData): Promise<ActionResult<{ token: string }>> {
  return runAction(createApiToken, form);
}

export async function revokeApiTokenAction(form: FormData): Promise<ActionResult<void>> {
  return runAction(revokeApiToken, form);
}
