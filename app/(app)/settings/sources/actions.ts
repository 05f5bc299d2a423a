"use server";

import { redirect } from "next/navigation";
import { runAction } from "@/app/_server/action";
import type { ActionResult } from "@/lib/action-result";
import { paths } from "@/lib/paths";
import type { SourceCheck } from "@/lib/sources/source-check";
import { collectNow } from "@/services/collection/collect-now";
import { addDemo } from "@/services/demo/add-demo";
import { removeDemo } from "@/services/demo/remove-demo";
import { addSource } from "@/services/sources/add-source";
import { editSource } from "@/services/sources/edit-source";
import { removeSource } from "@/services/sources/remove-source";
import { testSource } from "@/services/sources/test-source";

export async function addSourceAction(form: FormData): Promise<ActionResult> {
  const result = await runAction(addSource, form);
  return result.ok ? redirect(paths.settings("sources", result.data.name)) : result;
}

export async function editSourceAction(form: FormData): Promise<ActionResult> {
  const result = await runAction(editSource, form);
  return result.ok ? redirect(paths.settings("sources", result.data.name)) : result;
}

export async function removeSourceAction(form: FormData): Promise<ActionResult> {
  const result = await runAction(removeSource, form);
  return result.ok ? redirect(paths.settings("sources")) : result;
}

export async function testSourceAction(form: FormData): Promise<ActionResult<SourceCheck[]>> {
  return runAction(testSource, form);
}

export async function collectNowAction(form: FormData): Promise<ActionResult> {
  return runAction(collectNow, form);
}

export async function addDemoAction(form: FormData): Promise<ActionResult> {
  return runAction(addDemo, form);
}

export async function removeDemoAction(form: FormData): Promise<ActionResult> {
  return runAction(removeDemo, form);
}
