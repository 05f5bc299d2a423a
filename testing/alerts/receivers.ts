import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";

/** An HTTP server on loopback that keeps what is posted to it. Set `status` to change its answer. */
export async function startWebhookReceiver() {
  const server = createServer(async (request, response) => {
    receiver.requests.push({ path: request.url, headers: request.headers, body: await text(request) });
    response.writeHead(receiver.status, { location: "/elsewhere" }).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const receiver = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook`,
    status: 200,
    requests: [],
    titles: () => receiver.requests.map(({ body }) => JSON.parse(body).title),
    close: () => new Promise((resolve) => server.close(resolve)),
  };
  return receiver;
}

export const MAIL_LOGIN = { user: "stormlog", password: "a mail password" };

/** An SMTP server on loopback, without TLS, that takes mail from MAIL_LOGIN for anybody but unknown@example.com. */
export async function startMailReceiver() {
  const mails = [];
  const smtp = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth: ({ username, password }, _session, done) =>
      username === MAIL_LOGIN.user && password === MAIL_LOGIN.password
        ? done(null, { user: username })
        : done(new Error("Wrong password")),
    onRcptTo: ({ address }, _session, done) =>
      done(address === "unknown@example.com" ? new Error("No such user") : null),
    async onData(stream, { envelope }, done) {
      mails.push({ to: envelope.rcptTo.map(({ address }) => address), source: await text(stream) });
      done();
    },
  });
  await once(smtp.listen(0, "127.0.0.1"), "listening");
  return { port: smtp.server.address().port, mails, close: () => new Promise((resolve) => smtp.close(resolve)) };
}
