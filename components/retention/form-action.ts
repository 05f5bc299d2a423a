import type { ActionResult } from "@/lib/action-result";

export type FormAction = (form: FormData) => Promise<ActionResult<unknown>>;
