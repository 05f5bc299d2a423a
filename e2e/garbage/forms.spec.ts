import { expect } from "@playwright/test";
import { readSurface } from "@/e2e/access/surface";
import { callAction } from "@/e2e/support/call-action";
import { startWebhookReceiver } from "@/testing/alerts/receivers";
import { freePort } from "@/testing/free-port";
import { GARBAGE, garbageFor, isFailure, UNUSABLE } from "./garbage";
import { type Examples, test } from "./garbage-test";

const DESTINATIONS = ["host", "port", "url"];
const WITHOUT_FIELDS = ["addDemoAction", "removeDemoAction", "signOutAction"];

const source = "copystorm";
const email = "somebody@example.com";
const password = "a long enough password";

/** Every field of every form, filled in well enough for garbage in one of them to get as far as it can. */
function formsFor({ group, configId, purge, token }: Examples, database: URL, hook: string, closedPort: number) {
  const policy = {
    source,
    jobs: "90d",
    jobsWithExceptions: "1y",
    medic: "90d",
    ddl: "90d",
    fieldHistory: "90d",
    fieldHistoryTables: "Account",
  };
  const login = {
    host: "127.0.0.1",
    port: database.port,
    database: database.pathname.slice(1),
    user: database.username,
    password: database.password,
  };
  const connection = {
    kind: "copystorm",
    ...login,
    schema: "public",
    tls: "disable",
    timeZone: "UTC",
    purgeUser: "",
    purgePassword: "",
  };
  const mail = {
    host: "127.0.0.1",
    port: String(closedPort),
    security: "none",
    user: "user",
    password,
    from: email,
    to: email,
  };
  const schedule = { source, confirmation: source, timeZone: "UTC" };
  const byId = [
    "removeChannel",
    "sendTest",
    "retryDelivery",
    "revokeApiToken",
    "revokeShare",
    "removeView",
    "unpinJob",
    "cancelPurge",
    "undoPurge",
  ];
  return [
    ["signIn", { email, password, next: "/" }],
    ["setUp", { token, email, password }],
    ["choosePassword", { token, password }],
    ["unlockShare", { token, password }],
    ["changePassword", { current: password, password }],
    ["inviteUser", { email, role: "viewer", password: "" }],
    ["changeRole", { email, role: "viewer" }],
    ["resetPassword", { email, password: "" }],
    ["disableUser", { email }],
    ["enableUser", { email }],
    ["createApiToken", { name: "script", role: "viewer", owner: "" }],
    ["chooseTimeZone", { timeZone: "UTC" }],
    ["saveView", { name: "view", path: "/jobs" }],
    ["createShare", { path: "/jobs", range: "frozen", includeText: "true", expiresIn: "7d", password: "" }],
    ["setSchedule", { source, configId, cron: "0 * * * *", timeZone: "UTC", grace: "1h" }],
    ["setWatch", { source, configId, watch: "paused" }],
    ["setApiBudget", { source, calls: "100" }],
    ["setGroupStatus", { group, status: "muted" }],
    ["annotateGroup", { group, note: "note" }],
    ["policy", policy],
    ["policy", { source, jobs: "90d", intent: "save" }],
    ["previewChosenJobs", { source, job: "1", stream: "jobs" }],
    ["confirmPurge", { id: purge, confirmation: "not its name", gentle: "" }],
    ["schedulePurges", { ...schedule, every: "week", weekday: "Monday", time: "03:00", gentle: "" }],
    ["schedulePurges", { ...schedule, every: "cron", cron: "0 3 1 1 *" }],
    ["stopSchedule", { source }],
    ["keepArchives", { source, days: "30" }],
    ["pinJob", { source, stream: "jobs", job: "1", note: "note" }],
    ["testSource", { ...connection, editing: "" }],
    ["addSource", { ...connection, name: "added" }],
    ["editSource", { ...connection, name: "added" }],
    ["collectNow", { name: "org" }],
    ["removeSource", { name: "org", confirmation: "not its name" }],
    [
      "saveChannel",
      { id: "", name: "hook", kind: "webhook", url: hook, signingSecret: "", origin: "", kinds: "", digestHour: "" },
    ],
    ["saveChannel", { name: "mail", kind: "email", ...mail }],
    ...byId.map((name) => [name, { id: "" }] as const),
  ] as const;
}

test("garbage in any field of any form gets a message", async ({ target, admin, examples }) => {
  const hook = await startWebhookReceiver();
  const forms = formsFor(examples, new URL(target.env.COPYSTORM_DATABASE_URL), hook.url, await freePort());
  const covered = new Set([...forms.map(([name]) => `${name}Action`), ...WITHOUT_FIELDS]);
  expect(
    readSurface().actions.filter((name) => !covered.has(name)),
    "Add these to formsFor",
  ).toEqual([]);

  const failures = [];
  for (const [name, fields] of forms) {
    for (const field of Object.keys(fields)) {
      const texts = DESTINATIONS.includes(field) ? UNUSABLE : garbageFor(name + field, 3);
      for (const value of [...texts, UNUSABLE, new Blob(["a file"])]) {
        const { status, text } = await callAction(admin, `${name}Action`, { ...fields, [field]: value });
        if (isFailure(status, text))
          failures.push(`${status} ${name}: ${field} = ${JSON.stringify(value).slice(0, 60)}`);
      }
    }
  }
  await hook.close();
  expect(failures).toEqual([]);
});

test("garbage in a request's body gets a message", async ({ admin }) => {
  const values = [null, 1, [], {}, true, "\ud800", ...GARBAGE];
  const bodies = [
    "",
    "{",
    "null",
    "[]",
    ...values.flatMap((value) => [
      { path: value },
      { path: `/jobs?q=${value}`, expiresIn: "1d" },
      { path: `/jobs/copystorm/${value}` },
      { path: "/jobs", expiresIn: value },
    ]),
  ];
  for (const data of bodies) {
    const status = (await admin.post("/api/v1/shares", { data })).status();
    expect.soft(status, JSON.stringify(data).slice(0, 80)).toBeLessThan(500);
  }
  for (const data of [...GARBAGE, Buffer.from([0x1f, 0x8b, 8, 0, 255])]) {
    expect
      .soft((await admin.post("/api/v1/sources/org/imports", { data })).status(), String(data).slice(0, 80))
      .toBeLessThan(500);
  }
});
