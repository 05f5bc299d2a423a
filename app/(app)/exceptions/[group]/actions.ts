"use server";

import { runAction } from "@/app/_server/action";
import type { ActionResult } from "@/lib/action-result";
import { annotateGroup } from "@/services/triage/annotate-group";
import { setGroupStatus } from "@/services/triage/set-group-status";

export async function setGroupStatusAction(form: FormData): Promise<ActionResult> {
  return runAction(setGroupStatus, form);
}

export async function annotateGroupAction(form: FormData): Promise<ActionResult> {
  return runAction(annotateGroup, form);
}
