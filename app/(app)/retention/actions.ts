"use server";

import { redirect } from "next/navigation";
import { runAction } from "@/app/_server/action";
import type { ActionResult } from "@/lib/action-result";
import { paths } from "@/lib/paths";
import { cancelPurge } from "@/services/purge/cancel-purge";
import { confirmPurge } from "@/services/purge/confirm-purge";
import { previewChosenJobs, previewPurge } from "@/services/purge/preview-purge";
import { undoPurge } from "@/services/purge/undo/undo-purge";
import { keepArchives } from "@/services/retention/keep-archives";
import { pinJob, unpinJob } from "@/services/retention/pin-job";
import { savePolicy } from "@/services/retention/save-policy";
import { schedulePurges, stopSchedule } from "@/services/retention/schedule-purges";

type Answer = Promise<ActionResult<unknown>>;

function openPreview(result: ActionResult<string>): ActionResult<unknown> {
  return result.ok ? redirect(paths.purge(result.data)) : result;
}

/** The policy's form has two buttons. */
export async function policyAction(form: FormData): Answer {
  return form.get("intent") === "save" ? runAction(savePolicy, form) : openPreview(await runAction(previewPurge, form));
}

export async function previewChosenJobsAction(form: FormData): Answer {
  return openPreview(await runAction(previewChosenJobs, form));
}

export async function confirmPurgeAction(form: FormData): Answer {
  return runAction(confirmPurge, form);
}

export async function cancelPurgeAction(form: FormData): Answer {
  return runAction(cancelPurge, form);
}

export async function undoPurgeAction(form: FormData): Answer {
  return runAction(undoPurge, form);
}

export async function schedulePurgesAction(form: FormData): Answer {
  return runAction(schedulePurges, form);
}

export async function stopScheduleAction(form: FormData): Answer {
  return runAction(stopSchedule, form);
}

export async function keepArchivesAction(form: FormData): Answer {
  return runAction(keepArchives, form);
}

export async function pinJobAction(form: FormData): Answer {
  return runAction(pinJob, form);
}

export async function unpinJobAction(form: FormData): Answer {
  return runAction(unpinJob, form);
}
