import { expect, test } from "vitest";
import { changeAlerts, itemOf } from "./alert";
import { mailOf } from "./mail";
import { jsonBody, signatureHeaders } from "./signed-json";
import { slackBody } from "./slack";

const NOW = new Date("2026-06-19T12:00Z");
const BASE = "https://stormlog.example.com/";

function failing(table) {
  const title = `${table} keeps failing`;
  const since = new Date("2026-06-19T09:00Z");
  return {
    kind: "table-failing",
    source: "prod",
    subject: table,
    title,
    detail: "In 3 jobs.",
    since,
    path: "/tables/prod/x",
  };
}

const about = (...tables) => changeAlerts("problem", tables.map(failing).map(itemOf), NOW)[0];

test("a mail gives the problem, when it began and a link to the evidence", () => {
  const { subject, text } = mailOf(about("Account"), BASE, "Asia/Tokyo");
  expect(subject).toBe("[Stormlog] Account keeps failing");
  expect(text).toContain(
    "Account keeps failing (prod)\nIn 3 jobs.\nSince Jun 19, 2026, 18:00:00 UTC+9\nhttps://stormlog.example.com/tables/prod/x\n",
  );
});

test("a name with line breaks can't add a mail header", () => {
  expect(mailOf(about("A\r\nBcc: x@example.com"), BASE, "UTC").subject).toBe(
    "[Stormlog] A Bcc: x@example.com keeps failing",
  );
});

test("a name can't mention anybody or forge a link in Slack", () => {
  const body = slackBody(about("<!channel> & <https://example.org|x>"), BASE);
  expect(body).toContain("&lt;!channel&gt; &amp; &lt;https://example.org|x&gt;");
  expect(body).not.toContain("<!");
});

test("a flood is one message within Slack's limits", () => {
  const alert = about(...Array.from({ length: 200 }, () => "&".repeat(5000)));
  const { blocks } = JSON.parse(slackBody(alert, BASE));
  expect(alert.omitted).toBe(180);
  expect(blocks.length).toBeLessThanOrEqual(50);
  expect(Math.max(...blocks.map((block) => block.text.text.length))).toBeLessThanOrEqual(3000);
});

test("a recovery names what is over", () => {
  const body = JSON.parse(jsonBody("7", changeAlerts("recovery", [itemOf(failing("Lead"))], NOW)[0], BASE));
  expect(body).toMatchObject({
    id: "7",
    event: "recovery",
    title: "Recovered: Lead keeps failing",
    items: [{ kind: "table-failing", source: "prod", url: "https://stormlog.example.com/tables/prod/x" }],
  });
});

test("the signature is the HMAC that openssl computes over the time and the body", () => {
  expect(signatureHeaders("{}", "secret", NOW)).toEqual({
    "Stormlog-Timestamp": "1781870400",
    "Stormlog-Signature": "sha256=0a19553252a323e0ecea3147faee25f595a0d5f285d7b0db7be9496faaefa954",
  });
});
