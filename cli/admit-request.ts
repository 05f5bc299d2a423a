import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { settings } from "@/lib/settings";
import { SECOND } from "@/lib/time/duration";
import { CLIENT_ADDRESS_HEADER, isBehindHttpsProxy, publicOrigin, REQUESTED_PATH_HEADER } from "@/lib/web/addresses";
import { isLoopbackUrl } from "@/lib/web/loopback";
import { RATE_WINDOW, ShareRateLimit } from "@/lib/web/rate-limit";
import { contentSecurityPolicy, securityHeaders } from "@/lib/web/security-headers";

const shareLimit = new ShareRateLimit();

/**
 * Sets the security headers and tells the web app what only the server knows, or answers a request that is malformed
 * or one too many. Next's proxy file would cost far more, and can't see the socket.
 */
export function admitRequest(request: IncomingMessage, response: ServerResponse, dev: boolean): boolean {
  const { headers, url = "/" } = request;
  const policy = contentSecurityPolicy(randomUUID(), dev);
  response.setHeader("content-security-policy", policy);
  for (const [name, value] of Object.entries(securityHeaders(url))) response.setHeader(name, value);

  if (!isReadablePath(url)) {
    response.writeHead(400, { "content-type": "text/plain" });
    response.end("The address holds a percent code that is not text. Check that it was copied whole.\n");
    return false;
  }

  const address = addressOf(request);
  if (!shareLimit.admits(address, url, Date.now())) {
    response.writeHead(429, { "retry-after": String(RATE_WINDOW / SECOND), "content-type": "text/plain" });
    response.end("Too many requests for shared pages. Try again in a minute.\n");
    return false;
  }

  // Next takes the nonce for its scripts from the request.
  headers["content-security-policy"] = policy;
  headers[REQUESTED_PATH_HEADER] = url;
  headers[CLIENT_ADDRESS_HEADER] = address;
  restoreHost(request);
  if (isFromThisMachine(request) && !url.startsWith("/_next/static/")) delete headers["accept-encoding"];
  return true;
}

/** Compressing a page takes longer than sending it whole to a browser here. A proxy's clients may be anywhere. */
function isFromThisMachine({ headers, socket }: IncomingMessage): boolean {
  const isProxied = "x-forwarded-for" in headers || !isLoopbackUrl(settings().AUTH_URL ?? "http://localhost");
  return socket.remoteAddress === socket.localAddress && !isProxied;
}

/** Next answers 500 to a broken percent code, and PostgreSQL takes no NUL. */
function isReadablePath(url: string): boolean {
  try {
    return !decodeURIComponent(url.replace(/\?.*/, "")).includes("\0");
  } catch {
    return false;
  }
}

function addressOf({ headers, socket }: IncomingMessage): string {
  const peer = socket.remoteAddress ?? "unknown";
  if (!isBehindHttpsProxy()) return peer;
  // Only the last entry is the proxy's word; the client may have sent the others.
  const forwarded = String(headers["x-forwarded-for"] ?? "").split(",");
  return forwarded.at(-1)?.trim() || peer;
}

/** A change is accepted only when its Origin matches the host, which a proxy may have replaced with its target's. */
function restoreHost({ headers }: IncomingMessage): void {
  const proxyHidesHost = settings().AUTH_URL && headers.origin === publicOrigin();
  if (proxyHidesHost) headers["x-forwarded-host"] = new URL(publicOrigin()).host;
}
