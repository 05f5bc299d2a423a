import { isBehindHttpsProxy } from "@/lib/web/addresses";

/** Over HTTPS, the prefix keeps a neighbouring host from planting the cookie. */
export function signInCookieName(): string {
  return `${isBehindHttpsProxy() ? "__Host-" : ""}stormlog.session-token`;
}
