import { after } from "next/server";

/** Aborts when the page's response ends or its reader goes away. A server component has no signal of its own. */
export function requestSignal(): AbortSignal {
  const controller = new AbortController();
  after(() => controller.abort());
  return controller.signal;
}
