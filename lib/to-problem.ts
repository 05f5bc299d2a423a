import { isProblem, Problem } from "./problem";

const REFUSED_LOGIN = "The database refused the login. Check the user name and password.";
const TOO_SLOW = "The database took too long to answer. Try a narrower filter, or try again shortly.";
const LOST = "The connection was lost. Stormlog reconnects by itself.";
const CLOSED = "The database is not accepting connections. Stormlog reconnects by itself.";
const CHANGED = "The database's tables have just changed. Reload in a few seconds.";
const UNKNOWN_HOST = "The host name could not be resolved. Check its spelling.";
const NO_ANSWER = "The server did not answer. Check the host, the port and any firewall between.";
const UNTRUSTED = "The server's TLS certificate is not trusted. Name its authority in NODE_EXTRA_CA_CERTS.";

// None quotes a host, user or statement, since link visitors read these too.
const CAUSES: Record<string, string> = {
  ECONNREFUSED: "The connection was refused. Check that the server is running, and its host and port.",
  ENOTFOUND: UNKNOWN_HOST,
  EAI_AGAIN: UNKNOWN_HOST,
  EHOSTUNREACH: NO_ANSWER,
  ENETUNREACH: NO_ANSWER,
  ETIMEDOUT: NO_ANSWER,
  CONNECT_TIMEOUT: NO_ANSWER,
  ECONNRESET: LOST,
  EPIPE: LOST,
  CONNECTION_CLOSED: LOST,
  CONNECTION_DESTROYED: LOST,
  CONNECTION_ENDED: LOST,
  QUERY_TIMEOUT: TOO_SLOW,
  QUEUE_TIMEOUT: TOO_SLOW,
  PROTOCOL_ERROR: "The server on that port does not answer as PostgreSQL does.",
  SSL_NOT_SUPPORTED: "The server does not offer TLS, which the connection asks for.",
  DEPTH_ZERO_SELF_SIGNED_CERT: UNTRUSTED,
  SELF_SIGNED_CERT_IN_CHAIN: UNTRUSTED,
  UNABLE_TO_VERIFY_LEAF_SIGNATURE: UNTRUSTED,
  ERR_TLS_CERT_ALTNAME_INVALID: "The server's TLS certificate was made for another host name.",
  ENOSPC: "The disk is full.",
  "25006": "The database is read-only, as a replica is.",
  "28000": "The database refused the login. Check the user name, and that pg_hba.conf admits this machine.",
  "28P01": REFUSED_LOGIN,
  "3D000": "The server has no database of that name.",
  "42501": "The database login lacks a grant. `stormlog doctor` prints the ones it needs.",
  "42703": CHANGED,
  "42P01": CHANGED,
  "53100": "The database's disk is full.",
  "53300": "The database has no free connection.",
  "55P03": "A table is locked by other work. Try again shortly.",
  "57014": TOO_SLOW,
  "57P01": LOST,
  "57P03": "The database is starting or stopping. Stormlog reconnects by itself.",
};

/** The SQLSTATE or system code of an error, however deep Drizzle or the driver wrapped it. */
export function errorCode(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return "code" in error && typeof error.code === "string" ? error.code : errorCode(error.cause);
}

/** PostgreSQL marks as FATAL whatever makes it refuse or end a connection, whichever code it has. */
function isFatal(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return ("severity" in error && error.severity === "FATAL") || isFatal(error.cause);
}

/** What to tell the user about an error, or null when it is a fault of ours. */
export function toProblem(error: unknown): Problem | null {
  if (isProblem(error)) return error;
  if (error instanceof Error && isProblem(error.cause)) return error.cause;
  const cause = CAUSES[errorCode(error) ?? ""] ?? (isFatal(error) ? CLOSED : null);
  return cause ? new Problem("unavailable", cause, { cause: error }) : null;
}
