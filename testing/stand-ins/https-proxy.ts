import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";

const SELF_SIGN = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -subj /CN=127.0.0.1";

/** Ends TLS in front of a port on loopback. Like nginx by default, it replaces the Host header. */
export async function startHttpsProxy(port: number) {
  const pem = execFileSync("openssl", SELF_SIGN.split(" "), { stdio: "pipe" });
  const server = createServer({ key: pem, cert: pem }, (incoming, outgoing) => {
    const headers = { ...incoming.headers, host: `127.0.0.1:${port}` };
    const upstream = request({ host: "127.0.0.1", port, method: incoming.method, path: incoming.url, headers });
    upstream.on("response", (answer) => answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers)));
    upstream.on("error", () => outgoing.destroy());
    incoming.pipe(upstream);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `https://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
