"use server";

import { runAction } from "@/app/_server/action";
import type { ActionResult } from "@/lib/action-result";
import { setSchedule } from "@/services/configs/set-schedule";
import { setWatch } from "@/services/configs/set-watch";
import { setApiBudget } from "@/services/overview/set-api-budget";

export async function setScheduleAction(form: FormData): Promise<ActionResult> {
  return runAction(setSchedule, form);
}

export async function setWatchAction(form: FormData): Promise<ActionResult> {
  return runAction(setWatch, form);
}

export async function setApiBudgetAction(form: FormData): Promise<ActionResult> {
  return runAction(setApiBudget, form);
}
