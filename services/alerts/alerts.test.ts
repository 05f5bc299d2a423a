import { createHmac } from "node:crypto";
import { sql } from "drizzle-orm";
import { afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { listChannels } from "@/db/queries/alerts/channels";
import { listDeliveries } from "@/db/queries/alerts/deliveries";
import { alertChannels, alertDeliveries } from "@/db/schema/alerts";
import { store } from "@/db/store";
import { BACKGROUND } from "@/lib/access";
import { ALERT_KINDS } from "@/lib/attention/finding";
import { readHealth } from "@/services/overview/source-health";
import { MAIL_LOGIN, startMailReceiver, startWebhookReceiver } from "@/testing/alerts/receivers";
import { insertRegularJobs } from "@/testing/regular-jobs";
import { ADMIN, addCopyStormSource, NEVER, setUpStore, VIEWER } from "@/testing/store";
import { deliverDue } from "./deliver";
import { raiseAlerts } from "./raise-alerts";
import { retryDelivery } from "./retry-delivery";
import { saveChannel } from "./save-channel";
import { sendTest } from "./send-test";

setUpStore();

const OVERDUE = "sales is overdue";
let copystorm;
let hook;

beforeAll(async () => {
  copystorm = (await addCopyStormSource({ name: "prod" })).sql;
});

beforeEach(async () => {
  hook = await startWebhookReceiver();
  await store().delete(alertChannels);
  await copystorm`truncate copyforcejob, copyforcejobtable`;
  await insertRegularJobs(copystorm, "sales", { lastAgo: "5 hours" });
});

afterEach(() => hook.close());

async function addChannel(fields = {}) {
  const origin = "https://stormlog.example.com";
  const saved = await saveChannel(ADMIN, {
    kind: "webhook",
    name: "Ops",
    url: hook.url,
    kinds: ALERT_KINDS,
    origin,
    ...fields,
  });
  return { ...saved, id: (await listChannels(ADMIN)).at(-1).id };
}

async function look(now = new Date()) {
  await raiseAlerts(await readHealth(BACKGROUND), now);
  await deliverDue(NEVER);
}

const recover = () => insertRegularJobs(copystorm, "sales", { count: 1 });
const deliveries = async () => (await listDeliveries(ADMIN, { limit: 50 })).items;
const skipTheWait = () => store().update(alertDeliveries).set({ nextAttemptAt: sql`now()` });

test("a problem and its recovery each arrive once, signed, with a link to the evidence", async () => {
  const { newSecret } = await addChannel();
  await look();
  await look();
  await recover();
  await look();
  await look();
  expect(hook.titles()).toEqual([OVERDUE, `Recovered: ${OVERDUE}`]);

  const [{ headers, body }] = hook.requests;
  const signature = createHmac("sha256", newSecret).update(`${headers["stormlog-timestamp"]}.${body}`).digest("hex");
  expect(headers["stormlog-signature"]).toBe(`sha256=${signature}`);
  expect(JSON.parse(body).items[0].url).toMatch(/^https:\/\/stormlog\.example\.com\/jobs\?source=prod&config=/);
});

test("several workers at once send it once", async () => {
  await addChannel();
  await Promise.all([look(), look(), look(), look()]);
  expect(hook.titles()).toEqual([OVERDUE]);
});

test("a channel hears only the conditions that it chose, and Slack gets its own format", async () => {
  await addChannel({ kinds: ["table-failing"] });
  await addChannel({ kind: "slack", url: hook.url.replace("127.0.0.1", "localhost") });
  await look();
  expect(hook.requests.map(({ body }) => JSON.parse(body))).toEqual([
    { text: expect.stringContaining(`|${OVERDUE}>`), blocks: expect.any(Array) },
  ]);
});

test("a failed delivery waits, is tried again under the same id, and isn't overtaken", async () => {
  await addChannel();
  hook.status = 503;
  await look();
  await store().update(alertDeliveries).set({ nextAttemptAt: sql`now() + interval '1 hour'` });
  await recover();
  await look();
  expect(await deliveries()).toMatchObject([
    { status: "pending", attempts: 0 },
    { status: "pending", attempts: 1, error: "The server answered 503." },
  ]);

  hook.status = 200;
  await skipTheWait();
  await deliverDue(NEVER);
  expect(hook.titles()).toEqual([OVERDUE, OVERDUE, `Recovered: ${OVERDUE}`]);
  expect(hook.requests[1].body).toBe(hook.requests[0].body);
  expect(await deliveries()).toMatchObject([{ status: "sent" }, { status: "sent", attempts: 2, error: null }]);
});

test("it is given up after a day, and an admin can send it again", async () => {
  await addChannel();
  hook.status = 500;
  await look();
  await store().update(alertDeliveries).set({ createdAt: sql`now() - interval '25 hours'`, nextAttemptAt: sql`now()` });
  await deliverDue(NEVER);
  const [{ id, status }] = await deliveries();
  expect(status).toBe("failed");

  hook.status = 204;
  await retryDelivery(ADMIN, { id });
  await deliverDue(NEVER);
  expect(await deliveries()).toMatchObject([{ status: "sent" }]);
  await expect(retryDelivery(ADMIN, { id })).rejects.toThrow(/Only a failed delivery/);
});

test("a redirect is not followed", async () => {
  const { id } = await addChannel();
  hook.status = 307;
  await expect(sendTest(ADMIN, { id })).rejects.toThrow(/Redirects are not followed/);
  expect(hook.requests.map(({ path }) => path)).toEqual(["/hook"]);
});

test("the digest goes once a day at its hour, and once after downtime", async () => {
  await addChannel({ kinds: [], digestHour: "8" });
  await store()
    .update(alertChannels)
    .set({ lastDigestAt: new Date("2026-03-01T08:00:10Z") });
  const sentBy = [];
  for (const time of ["03-02T07:59", "03-02T08:00", "03-02T23:00", "03-09T03:00", "03-09T04:00"]) {
    await look(new Date(`2026-${time}Z`));
    sentBy.push(hook.requests.length);
  }
  expect(sentBy).toEqual([0, 1, 1, 2, 2]);
  expect(hook.titles()[0]).toBe("Daily digest: 1 problem needs attention. 1 of 1 config is overdue.");
});

test("secrets are kept on an edit, and are neither listed, audited nor stored in the clear", async () => {
  const { id, newSecret } = await addChannel({ url: `${hook.url}/TOKEN` });
  expect(await saveChannel(ADMIN, { id, kind: "webhook", name: "Renamed" })).toEqual({});
  await sendTest(ADMIN, { id });
  expect(hook.requests[0].path).toBe("/hook/TOKEN");

  const stored = await store().execute(
    sql`select c::text from stormlog.alert_channels c union all select a::text from stormlog.audit_events a`,
  );
  expect(JSON.stringify([stored, await listChannels(ADMIN)])).not.toMatch(new RegExp(`TOKEN|${newSecret}`));
  await expect(listChannels(VIEWER)).rejects.toThrow(/Only an admin/);
  await expect(sendTest(VIEWER, { id })).rejects.toThrow(/Only an admin/);
});

describe("by mail", () => {
  let smtp;
  beforeEach(async () => {
    smtp = await startMailReceiver();
    return smtp.close;
  });

  const addMail = (fields = {}) => {
    const server = { host: "127.0.0.1", port: smtp.port, security: "none", ...MAIL_LOGIN };
    return addChannel({
      kind: "email",
      ...server,
      from: "stormlog@example.com",
      to: "ops@example.com; dba@example.com",
      ...fields,
    });
  };

  test("every recipient gets the problem", async () => {
    await addMail();
    await look();
    expect(smtp.mails).toEqual([
      {
        to: ["ops@example.com", "dba@example.com"],
        source: expect.stringContaining(`Subject: [Stormlog] ${OVERDUE}\r\n`),
      },
    ]);
  });

  test("a test names what went wrong, and nothing is sent in the clear when encryption was asked for", async () => {
    await expect(sendTest(ADMIN, await addMail({ password: "wrong" }))).rejects.toThrow(/Wrong password/);
    await expect(sendTest(ADMIN, await addMail({ security: "starttls" }))).rejects.toThrow(/STARTTLS/);
    expect(smtp.mails).toEqual([]);
  });

  test("one unknown recipient doesn't make the others get it twice", async () => {
    await addMail({ to: "ops@example.com, unknown@example.com" });
    await look();
    expect(await deliveries()).toMatchObject([
      { status: "failed", error: expect.stringContaining("unknown@example.com") },
    ]);
  });

  test("the stored password can't be pointed at another server", async () => {
    const { id } = await addMail();
    await expect(addMail({ id, host: "localhost", password: undefined })).rejects.toThrow(/^password:/);
    await addMail({ id, password: undefined });
    await sendTest(ADMIN, { id });
    expect(smtp.mails).toHaveLength(1);
  });
});
