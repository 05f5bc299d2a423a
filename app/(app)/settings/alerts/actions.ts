"use server";

import { headers } from "next/headers";
import { runAction } from "@/app/_server/action";
import type { ActionResult } from "@/lib/action-result";
import { publicOrigin } from "@/lib/web/addresses";
import { removeChannel } from "@/services/alerts/remove-channel";
import { retryDelivery } from "@/services/alerts/retry-delivery";
import { saveChannel } from "@/services/alerts/save-channel";
import { sendTest } from "@/services/alerts/send-test";

export async function saveChannelAction(form: FormData): Promise<ActionResult<{ newSecret?: string }>> {
  form.set("origin", publicOrigin(await headers()));
  return runAction(saveChannel, form);
}

export async function removeChannelAction(form: FormData): Promise<ActionResult> {
  return runAction(removeChannel, form);
}

export async function sendTestAction(form: FormData): Promise<ActionResult> {
  return runAction(sendTest, form);
}

export async function retryDeliveryAction(form: FormData): Promise<ActionResult> {
  return runAction(retryDelivery, form);
}
