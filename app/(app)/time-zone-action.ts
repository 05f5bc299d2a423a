"use server";

import { runAction } from "@/app/_server/action";
import type { ActionResult } from "@/lib/action-result";
import { chooseTimeZone } from "@/services/preferences/choose-time-zone";

export async function chooseTimeZoneAction(form: FormData): Promise<ActionResult<void>> {
  return runAction(chooseTimeZone, form);
}
