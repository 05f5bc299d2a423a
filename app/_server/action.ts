import { revalidatePath } from "next/cache";
import { unstable_rethrow } from "next/navigation";
import { requireViewer } from "@/app/_server/current-member";
import type { ActionResult } from "@/lib/action-result";
import { fieldsOf } from "@/lib/input";
import type { Verb } from "@/services/verb";
import { explain } from "./explain";

/** Runs a verb for a form, as the signed-in person, and refreshes the page. The verb checks the role. */
export async function runAction<Result>(verb: Verb<Result>, form: FormData): Promise<ActionResult<Result>> {
  try {
    const data = await verb(await requireViewer(), fieldsOf(form));
    revalidatePath("/", "layout");
    return { ok: true, data };
  } catch (error) {
    unstable_rethrow(error);
    return { ok: false, message: explain(error).message };
  }
}
