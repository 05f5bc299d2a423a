import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { settings } from "@/lib/settings";
import { CLIENT_ADDRESS_HEADER, isBehindHttpsProxy, publicOrigin, REQUESTED_PATH_HEADER } from "@/lib/web/addresses";
import { contentSecurityPolicy, securityHeaders } from "@/lib/web/security-headers";

/** Sets the security headers and tells the web app what only the server knows. Next's proxy file would cost far more. */
export function prepareRequest(request: IncomingMessage, response: ServerResponse, dev: boolean): void {
  const { headers, url = "/" } = request;
  const policy = contentSecurityPolicy(randomUUID(), dev);
  response.setHeader("content-security-policy", policy);
  for (const [name, value] of Object.entries(securityHeaders(url))) response.setHeader(name, value);

  // Next takes the nonce for its scripts from the request.
  headers["content-security-policy"] = policy;
  headers[REQUESTED_PATH_HEADER] = url;
  headers[CLIENT_ADDRESS_HEADER] = addressOf(request);
  restoreOrigin(request);
}

function addressOf({ headers, socket }: IncomingMessage): string {
  // Only the last entry is the proxy's word; the client may have sent the others.
  const forwarded = isBehindHttpsProxy()
    ? String(headers["x-forwarded-for"] ?? "")
        .split(",")
        .at(-1)
    : undefined;
  return forwarded?.trim() || (socket.remoteAddress ?? "unknown");
}

/** A change is accepted only when its Origin matches the host. These are the two honest ways in which they differ. */
function restoreOrigin({ headers }: IncomingMessage): void {
  const proxyHidesHost = settings().AUTH_URL && headers.origin === publicOrigin();
  if (proxyHidesHost) headers["x-forwarded-host"] = new URL(publicOrigin()).host;

  // A page that sends no Referer names no origin either, when its form is sent before its scripts have loaded.
  if (headers.origin === "null" && headers["sec-fetch-site"] === "same-origin") delete headers.origin;
}
