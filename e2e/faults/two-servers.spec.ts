import { type APIRequestContext, expect } from "@playwright/test";
import { callAction } from "@/e2e/support/call-action";
import { ADMIN } from "@/e2e/support/installation";
import { publish, signedInClient } from "@/e2e/support/marked-test";
import { visit } from "@/e2e/support/page";
import { signIn } from "@/e2e/support/test";
import { startWebhookReceiver } from "@/testing/alerts/receivers";
import { runStormlog } from "@/testing/command";
import { freePort } from "@/testing/free-port";
import { startNginx } from "@/testing/nginx";
import { closeCommitGate } from "@/testing/purge/commit-gate";
import { jobIds, readContents } from "@/testing/purge/history";
import { insertRegularJobs } from "@/testing/regular-jobs";
import { startScribe } from "@/testing/stand-ins/scribe";
import { PATIENTLY, test } from "./faults-test";

const scribeRun = (id: number) => ({
  id,
  start: new Date(Date.now() - 60_000 / id).toISOString(),
  result: "CompletedSuccessfully",
});

async function startPurge(admin: APIRequestContext) {
  const { redirect } = await callAction(admin, "policyAction", { source: "copystorm", jobs: "90d" });
  const id = /retention\/([^;]+)/.exec(redirect)[1];
  await callAction(admin, "confirmPurgeAction", { id, confirmation: "copystorm" });
  return id;
}

test("two servers behind nginx do each thing once, and one takes over when the other is killed", async ({
  afterwards,
  copystorm,
  store,
  env,
  serve,
  page,
  request,
}) => {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  // Each purges under a login of its own, which tells them apart.
  const logins = ["a", "b"].map((name) => `${copystorm.name}_${name}`);
  const members = await Promise.all(
    logins.map(async (username) => {
      const purgeUrl = Object.assign(new URL(copystorm.url), { username });
      await copystorm.sql.unsafe(`create role ${username} superuser login password '${purgeUrl.password}'`);
      const own = await freePort();
      const server = await serve(
        { ...env, DATABASE_URL: store.url, AUTH_URL: url, COPYSTORM_PURGE_URL: purgeUrl.href },
        own,
      );
      return { port: own, server };
    }),
  );
  afterwards(
    startNginx(
      port,
      members.map((member) => member.port),
    ).stop,
  );
  await expect(() => request.get(`${url}/api/health`)).toPass(PATIENTLY);
  const hook = await startWebhookReceiver();
  afterwards(hook.close);
  const history = [scribeRun(1)];
  const scribe = await startScribe([
    { id: 1, name: "Sales", solutions: [{ id: "aaaa-1", name: "Contacts", history }] },
  ]);
  afterwards(scribe.close);

  await signIn(page, url);
  await visit(page, `${url}/jobs`);
  await expect(page.getByRole("link", { name: "21", exact: true })).toBeVisible();
  await page.goto("about:blank");
  const admin = await signedInClient(url, ADMIN.email);
  const link = await publish(admin, "/jobs");
  for (const _turn of members) expect((await request.get(link.url)).status()).toBe(200);

  const collected = async () => (await (await admin.get("/api/v1/jobs?source=scribe")).json()).items?.length;
  await callAction(admin, "addSourceAction", {
    name: "scribe",
    kind: "scribe",
    intervalMinutes: "60",
    ...scribe.settings,
  });
  await expect.poll(collected, PATIENTLY).toBe(1);
  await insertRegularJobs(copystorm.sql, "sales", { lastAgo: "5 hours" });
  await callAction(admin, "saveChannelAction", { name: "hook", kind: "webhook", url: hook.url, kinds: "overdue" });
  const toldOf = () =>
    hook.requests.flatMap(({ body }) => JSON.parse(body).items).filter((item) => item.title.includes("sales"));
  await expect.poll(toldOf, PATIENTLY).toHaveLength(1);
  expect(scribe.calls.filter((call) => call.url.pathname.endsWith("/solutions"))).toHaveLength(1);

  const before = await readContents(copystorm.sql);
  const gate = await closeCommitGate(copystorm.sql, "delete on copyforcejob");
  const id = await startPurge(admin);
  const backend = await gate.reached();
  const [{ usename }] = await copystorm.sql`select usename from pg_stat_activity where pid = ${backend}`;
  await members[logins.indexOf(usename)].server.stop("SIGKILL");
  await gate.drop(backend);
  await gate.open();

  const purges = () => store.sql`select status, progress -> 'deleted' -> 'CopyForceJob' as jobs from stormlog.purges`;
  await expect.poll(async () => [...(await purges())], PATIENTLY).toEqual([{ status: "done", jobs: 20 }]);
  expect((await jobIds(copystorm.sql))[0]).toBe(21);
  await callAction(admin, "undoPurgeAction", { id });
  await expect.poll(() => readContents(copystorm.sql), PATIENTLY).toEqual(before);

  history.push(scribeRun(2));
  await callAction(admin, "collectNowAction", { name: "scribe" });
  await insertRegularJobs(copystorm.sql, "sales", { count: 1 });
  await expect.poll(collected, PATIENTLY).toBe(2);
  await expect.poll(toldOf, PATIENTLY).toHaveLength(2);
  expect((await request.get(link.url)).status()).toBe(200);
});

test("SIGTERM waits for the batch that is being committed, frees every lease and exits with 0", async ({
  copystorm,
  store,
  env,
  serve,
  request,
}) => {
  const onServer = { ...env, DATABASE_URL: store.url };
  const server = await serve(onServer);
  const before = await readContents(copystorm.sql);
  const gate = await closeCommitGate(copystorm.sql, "delete on copyforcejob");
  const id = await startPurge(await signedInClient(server.url, ADMIN.email));
  await gate.reached();

  const stopped = server.stop();
  await expect(() => expect(request.get(`${server.url}/api/health`)).rejects.toThrow()).toPass(PATIENTLY);
  await gate.open();
  expect(await stopped).toMatchObject({ code: 0, stderr: "" });
  expect(await jobIds(copystorm.sql)).toEqual([21]);
  expect(await store.sql`select progress -> 'batches' as batches from stormlog.purges`).toMatchObject([{ batches: 1 }]);
  expect(await store.sql`select from stormlog.leases`).toHaveLength(0);

  expect(await runStormlog(["restore", id], onServer)).toMatchObject({ code: 0 });
  expect(await readContents(copystorm.sql)).toEqual(before);
});
