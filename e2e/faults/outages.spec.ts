import { setTimeout as sleep } from "node:timers/promises";
import { type APIRequestContext, expect } from "@playwright/test";
import { ADMIN } from "@/e2e/support/installation";
import { signedInClient } from "@/e2e/support/marked-test";
import { createCopyStormDatabase, type TestDatabase } from "@/testing/database";
import { startPostgres } from "@/testing/postgres-server";
import { insertRegularJobs } from "@/testing/regular-jobs";
import { startRelay } from "@/testing/stand-ins/relay";
import { PATIENTLY, test } from "./faults-test";

/** Reads, publishes links and has CopyStorm write, without pause, until it is ended. */
function startLoad(admin: APIRequestContext, copystorm: TestDatabase["sql"]) {
  const seen = { statuses: new Set<number>(), links: [] as string[] };
  let isRunning = true;
  const read = (route: string) => async () => seen.statuses.add((await admin.get(route, { timeout: 0 })).status());
  const publish = async () => {
    const response = await admin.post("/api/v1/shares", { data: { path: "/jobs" }, timeout: 0 });
    seen.statuses.add(response.status());
    if (response.ok()) seen.links.push((await response.json()).url);
  };
  const write = () => insertRegularJobs(copystorm, "sales", { count: 2, lastAgo: "3 days" }).catch(() => {});
  const loops = [read("/api/v1/jobs"), read("/api/v1/tables"), publish, write].map(async (step) => {
    while (isRunning) await Promise.all([step(), sleep(200)]);
  });
  const end = async () => {
    isRunning = false;
    await Promise.all(loops);
  };
  return { ...seen, end };
}

for (const variable of ["COPYSTORM_DATABASE_URL", "DATABASE_URL"]) {
  test(`the server in ${variable} restarts and hangs under load, and nothing is lost`, async ({
    afterwards,
    copystorm,
    store,
    env,
    serve,
    request,
  }) => {
    const postgres = await startPostgres();
    afterwards(postgres.remove);
    const shaky = await createCopyStormDatabase(postgres.url);
    afterwards(() => shaky.sql.end());
    const relay = await startRelay(shaky.url);
    afterwards(relay.close);
    const isStore = variable === "DATABASE_URL";
    const { sql } = isStore ? copystorm : shaky;
    const server = await serve({ ...env, DATABASE_URL: store.url, [variable]: relay.url });
    const admin = await signedInClient(server.url, ADMIN.email);
    const statusOf = async (route: string) => (await admin.get(route, { timeout: 0 })).status();
    const witness = isStore ? "/api/health" : "/api/v1/jobs?format=csv";

    const load = startLoad(admin, sql);
    afterwards(load.end);
    async function expectProgress() {
      await expect.poll(() => load.links.length, PATIENTLY).toBeGreaterThan(load.links.length + 1);
      await expect.poll(() => statusOf(witness), PATIENTLY).toBe(200);
    }
    await expectProgress();

    postgres.stop();
    await expect.poll(() => statusOf(witness), PATIENTLY).toBe(503);
    // A page's failed query is logged by Next, which would print its parameters.
    expect(await statusOf("/jobs")).toBe(isStore ? 500 : 200);
    postgres.start();
    await expectProgress();

    relay.hang();
    await expect.poll(() => statusOf(witness), PATIENTLY).toBe(503);
    if (!isStore) expect(await statusOf("/settings/users")).toBe(200);
    relay.resume();
    await expectProgress();
    await load.end();

    expect(
      [...load.statuses].filter((status) => ![200, 201, 503].includes(status)),
      server.output.stderr,
    ).toEqual([]);
    for (const link of load.links) expect((await request.head(link)).status()).toBe(200);
    const copied =
      await sql`select tablename as name, sum(ncopied)::integer as copied from copyforcejobtable group by 1 order by 1`;
    const tables = async () => (await (await admin.get("/api/v1/tables?sort=name")).json()).items;
    await expect.poll(tables, PATIENTLY).toMatchObject([...copied]);

    const { code, stderr } = await server.stop();
    expect(code).toBe(0);
    for (const line of stderr.split("\n").filter(Boolean)) {
      expect(line).toMatch(/^\{"level":"\w+","time":.*"msg":.*\}$/);
    }
    for (const secret of [new URL(postgres.url).password, ADMIN.password, "params:"])
      expect(stderr).not.toContain(secret);
  });
}
