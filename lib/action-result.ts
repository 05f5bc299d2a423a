/** What a server action answers. A failure is a value, because production hides the text of thrown errors. */
export type ActionResult<Data = unknown> = { ok: true; data: Data } | { ok: false; message: string };
