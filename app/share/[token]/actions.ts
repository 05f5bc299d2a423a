"use server";

import { cookies, headers } from "next/headers";
import { explain } from "@/app/_server/explain";
import type { ActionResult } from "@/lib/action-result";
import { fieldsOf } from "@/lib/input";
import { paths } from "@/lib/paths";
import { clientAddress, isBehindHttpsProxy } from "@/lib/web/addresses";
import { findOpenShare, unlockShare } from "@/services/shares/open-share";
import { PASS_COOKIE } from "./visit";

export async function unlockShareAction(form: FormData): Promise<ActionResult<void>> {
  const token = String(form.get("token"));
  try {
    const pass = await unlockShare(await findOpenShare(token), fieldsOf(form), clientAddress(await headers()));
    const options = {
      path: paths.share(token),
      httpOnly: true,
      sameSite: "lax",
      secure: isBehindHttpsProxy(),
    } as const;
    (await cookies()).set(PASS_COOKIE, pass, options);
    return { ok: true, data: undefined };
  } catch (error) {
    return { ok: false, message: explain(error).message };
  }
}
