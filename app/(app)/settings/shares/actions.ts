"use server";

import { runAction } from "@/app/_server/action";
import type { ActionResult } from "@/lib/action-result";
import { type CreatedShare, createShare } from "@/services/shares/create-share";
import { revokeShare } from "@/services/shares/revoke-share";

export async function createShareAction(form: FormData): Promise<ActionResult<CreatedShare>> {
  return runAction(createShare, form);
}

export async function revokeShareAction(form: FormData): Promise<ActionResult<void>> {
  return runAction(revokeShare, form);
}
