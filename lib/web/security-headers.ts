import { isBehindHttpsProxy } from "./addresses";

const PATH_WITH_TOKEN = /^\/+(share|welcome|set-up)\//;

export function contentSecurityPolicy(nonce: string, dev: boolean): string {
  return [
    "default-src 'self'",
    // Only hot reload evaluates text and adds style elements of its own.
    `script-src 'self' 'nonce-${nonce}' 'strict-dynamic'${dev ? " 'unsafe-eval'" : ""}`,
    `style-src 'self' ${dev ? "'unsafe-inline'" : `'nonce-${nonce}'`}`,
    // Charts and bars are positioned with style attributes, which can't run code.
    "style-src-attr 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

export function securityHeaders(path: string): Record<string, string> {
  return {
    "referrer-policy": PATH_WITH_TOKEN.test(path) ? "no-referrer" : "same-origin",
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    "x-robots-tag": "noindex, nofollow",
    "cross-origin-resource-policy": "same-origin",
    "permissions-policy": "camera=(), microphone=(), geolocation=()",
    ...(isBehindHttpsProxy() && {
      "strict-transport-security": "max-age=31536000",
      "cross-origin-opener-policy": "same-origin",
    }),
  };
}
