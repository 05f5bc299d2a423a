import { settings } from "@/lib/settings";

// Set by the web server on every request, over anything that the client sent.
export const CLIENT_ADDRESS_HEADER = "x-stormlog-client";
export const REQUESTED_PATH_HEADER = "x-stormlog-path";

const DEFAULT_ORIGIN = "http://127.0.0.1:3000";
const PLACEHOLDER_ORIGIN = "http://stormlog.invalid";

/** Stormlog speaks no TLS itself, so an https address means that a proxy stands in front of it. */
export function isBehindHttpsProxy(): boolean {
  return settings().AUTH_URL?.startsWith("https:") ?? false;
}

/** The address that people type: AUTH_URL, or else the one that this request came to. */
export function publicOrigin(headers?: Headers): string {
  const asked = headers && `${headers.get("x-forwarded-proto") ?? "http"}://${headers.get("x-forwarded-host")}`;
  return URL.parse(settings().AUTH_URL ?? asked ?? "")?.origin ?? DEFAULT_ORIGIN;
}

export function clientAddress(headers: Headers): string {
  return headers.get(CLIENT_ADDRESS_HEADER) ?? "unknown";
}

/** The path and query of an address within Stormlog, or null for one that a browser would take elsewhere. */
export function localPath(address: unknown): string | null {
  if (typeof address !== "string" || !address.startsWith("/")) return null;
  const url = URL.parse(address, PLACEHOLDER_ORIGIN);
  if (url?.origin !== PLACEHOLDER_ORIGIN || url.pathname.startsWith("//")) return null;
  // The router's own parameter, which marks a request for data rather than for a page.
  if (url.searchParams.has("_rsc")) url.searchParams.delete("_rsc");
  return url.pathname + url.search;
}

/** Whether a browser says that one of our own pages made the request. */
export function isSameOrigin(headers: Headers): boolean {
  const origin = URL.parse(headers.get("origin") ?? "");
  return origin !== null && origin.host === headers.get("x-forwarded-host");
}
