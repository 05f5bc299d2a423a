import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export interface Call {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: string;
}

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  /** Anything but text is sent as JSON. */
  body?: unknown;
  /** Drops the connection after the body, which then seems cut off. */
  breakOff?: true;
}

/** An HTTP server on a free loopback port that notes every call, and can be told to fail some. */
export async function startServer(answer: (call: Call) => Reply | Promise<Reply>) {
  const calls: Call[] = [];
  const faults: { path: RegExp; reply: Reply; times: number }[] = [];

  const server = createServer(async (request, response) => {
    const { method = "", headers } = request;
    const call = { method, headers, url: new URL(request.url ?? "", url), body: await text(request) };
    calls.push(call);
    const fault = faults.find(({ path, times }) => times > 0 && path.test(call.url.pathname));
    if (fault) fault.times--;

    const reply = fault?.reply ?? (await answer(call));
    const body = typeof reply.body === "string" ? reply.body : JSON.stringify(reply.body);
    response.writeHead(reply.status ?? 200, reply.headers);
    if (reply.breakOff) response.write(body, () => response.destroy());
    else response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    url,
    calls,
    fail(path: RegExp, reply: Reply, times = 1) {
      faults.push({ path, reply, times });
    },
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
