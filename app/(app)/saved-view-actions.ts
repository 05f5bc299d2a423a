"use server";

import { runAction } from "@/app/_server/action";
import type { ActionResult } from "@/lib/action-result";
import { removeView, saveView } from "@/services/saved-views/saved-views";

export async function saveViewAction(form: FormData): Promise<ActionResult<void>> {
  return runAction(saveView, form);
}

export async function removeViewAction(form: FormData): Promise<ActionResult<void>> {
  return runAction(removeView, form);
}
