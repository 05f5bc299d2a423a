import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { generatedSecret } from "@/lib/disk/data-directory";
import { logConsole } from "@/lib/logger";
import { packageRoot } from "@/lib/package-root";
import { Problem } from "@/lib/problem";
import { HOUR, SECOND } from "@/lib/time/duration";
import { errorCode } from "@/lib/to-problem";
import { countRequest } from "@/services/background/crowd-task";
import { admitRequest } from "./admit-request";

export interface WebOptions {
  port: number;
  host: string;
  dev?: boolean;
}

const CLOSE_GRACE_MS = 5 * SECOND;

const TIME_LIMITS = {
  // Longer than a load balancer's, which would otherwise send a request down a connection just as we close it.
  keepAliveTimeout: 75 * SECOND,
  // Node's five minutes are too short to upload a large file.
  requestTimeout: 2 * HOUR,
};

const LISTEN_FAILURES: Record<string, string> = {
  EADDRINUSE: "another program is using that port. Choose one with --port",
  EACCES: "this user may not use that port. Choose one above 1023 with --port",
  EADDRNOTAVAIL: "this machine has no such address. Check --host",
  ENOTFOUND: "that host name is unknown. Check --host",
};

/** Listens at once, so that a taken port is reported first. Requests wait until the web app has loaded. */
export async function startWebServer(options: WebOptions): Promise<{ address: string; close: () => Promise<void> }> {
  const server = await listen(options);
  const { port } = server.address() as AddressInfo;
  const loading = loadApp({ ...options, port }, server);
  server.on("request", async (request, response) => {
    if (!request.url?.startsWith("/_next/")) countRequest();
    if (admitRequest(request, response, options.dev ?? false)) (await loading)(request, response);
  });
  await loading;

  const host = options.host.includes(":") ? `[${options.host}]` : options.host;
  return { address: `http://${host}:${port}`, close: () => close(server) };
}

async function listen({ port, host }: WebOptions): Promise<Server> {
  const server = createServer(TIME_LIMITS).listen(port, host);
  try {
    await once(server, "listening");
    return server;
  } catch (error) {
    const reason = LISTEN_FAILURES[errorCode(error) ?? ""];
    throw reason ? new Problem("conflict", `Cannot listen on ${host}:${port}: ${reason}.`) : error;
  }
}

async function loadApp({ dev = false, host, port }: WebOptions, httpServer: Server): Promise<RequestListener> {
  const dir = packageRoot();
  if (!dev && !existsSync(path.join(dir, ".next/BUILD_ID"))) {
    throw new Problem("unavailable", "The web app has not been built. Run `npm run build`.");
  }
  Object.assign(process.env, {
    NODE_ENV: dev ? "development" : "production",
    NEXT_TELEMETRY_DISABLED: "1",
    // The key made by the build is the same in every copy of the package.
    NEXT_SERVER_ACTIONS_ENCRYPTION_KEY: generatedSecret("server-actions-key"),
  });
  if (!dev) logConsole();
  const { default: next } = await import("next");
  const app = next({ dev, dir, hostname: host, port, httpServer });
  await app.prepare();
  return app.getRequestHandler();
}

async function close(server: Server): Promise<void> {
  const impatience = setTimeout(() => server.closeAllConnections(), CLOSE_GRACE_MS);
  await once(server.close(), "close");
  clearTimeout(impatience);
}
