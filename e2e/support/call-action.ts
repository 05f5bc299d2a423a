import type { APIRequestContext } from "@playwright/test";
import { readBuiltActions } from "@/e2e/access/surface";

let actions: ReturnType<typeof readBuiltActions>;

export type Fields = Record<string, string | string[] | Blob>;

/** Sends a form to a server action as React does, and answers the response's text. */
export async function callAction(client: APIRequestContext, name: string, fields: Fields) {
  actions ??= readBuiltActions();
  const { id, route } = actions.find((action) => action.name === name);
  const multipart = new FormData();
  for (const [field, values] of Object.entries(fields)) {
    for (const value of [values].flat()) multipart.append(`_1_${field}`, value);
  }
  multipart.append("0", '["$K1"]');
  const response = await client.post(route, { headers: { "next-action": id }, multipart, maxRedirects: 0, timeout: 0 });
  return { status: response.status(), text: await response.text(), redirect: response.headers()["x-action-redirect"] };
}
