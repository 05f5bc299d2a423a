import { generateKeyPairSync } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { MemorySource } from "@/testing/collecting";
import {
  LOCKED_ROW,
  MISSING_NAME,
  type StandInJob,
  salesforceId,
  successes,
  UPLOADED_VALUE,
} from "@/testing/stand-ins/bulk-jobs";
import { restFault, startSalesforce } from "@/testing/stand-ins/salesforce";

const jobId = (number: number) => salesforceId("750", number);
const batchId = (number: number) => salesforceId("751", number);
const mixed = () => [
  ...successes(3),
  { error: MISSING_NAME },
  { error: MISSING_NAME },
  { id: salesforceId("001", 9), error: LOCKED_ROW },
];
const classic = (number: number, more = {}): StandInJob => ({
  id: jobId(number),
  state: "Closed",
  batches: [{ id: batchId(number), state: "Completed", records: mixed() }],
  ...more,
});
const modern = (number: number, more = {}): StandInJob => ({
  id: jobId(number),
  state: "JobComplete",
  records: mixed(),
  ...more,
});

async function setUp(jobs: StandInJob[], settings = {}) {
  const salesforce = await startSalesforce(jobs);
  onTestFinished(salesforce.close);
  return { salesforce, source: new MemorySource("salesforce-bulk", { ...salesforce.settings, ...settings }) };
}

test.each([
  ["1.0 in CSV", classic(1), "02:00:10"],
  ["1.0 in XML", classic(1, { contentType: "XML" }), "02:00:10"],
  ["1.0 in JSON", classic(1, { contentType: "JSON" }), "02:00:10"],
  ["2.0", modern(1), "02:00:45"],
  ["2.0 with pipes", modern(1, { columnDelimiter: "PIPE" }), "02:00:45"],
])("a load of %s gives its counts, statuses and errors", async (_, job, end) => {
  const { source } = await setUp([job]);
  const records = await source.collect();

  expect(source.all("job")).toMatchObject([
    { ref: jobId(1), config: "Account insert", status: "exceptions", copied: 3, failed: 3, version: "62.0" },
  ]);
  expect(source.all("job")[0].endedAt).toEqual(new Date(`2026-03-04T${end}Z`));
  expect(source.all("job-table")).toMatchObject([{ table: "Account", read: 6, copied: 3 }]);
  expect(
    source
      .all("record-status")
      .map(({ recordId, errorCode }) => `${recordId} ${errorCode}`)
      .sort(),
  ).toEqual([
    ...successes(3).map(({ id }) => `${id} undefined`),
    `${salesforceId("001", 9)} UNABLE_TO_LOCK_ROW`,
    "undefined REQUIRED_FIELD_MISSING",
    "undefined REQUIRED_FIELD_MISSING",
  ]);
  expect(source.all("exception").map(({ message }) => message)).toEqual([MISSING_NAME, MISSING_NAME, LOCKED_ROW]);
  expect(JSON.stringify([records, source.watermark])).not.toContain(UPLOADED_VALUE);
});

test("discovery reads every page, passes over queries, and then only lists", async () => {
  const { salesforce, source } = await setUp([
    classic(1),
    modern(2),
    classic(3, { operation: "queryAll" }),
    modern(4),
    classic(5),
  ]);
  await source.collect();
  expect(source.all("job").map(({ ref }) => ref)).toEqual([1, 2, 4, 5].map(jobId));

  salesforce.calls.length = 0;
  expect(await source.collect()).toEqual([]);
  expect(salesforce.calls.map(({ url }) => url.pathname.split("/").at(-1))).toEqual([
    "token",
    "ingest",
    "ingest",
    "ingest",
  ]);
});

test("a closed job runs until its batches are done, and no batch is read twice", async () => {
  const job = classic(1);
  const late = { id: batchId(2), state: "Queued", records: [] };
  job.batches.push(late);
  const { salesforce, source } = await setUp([job]);
  await source.collect();
  expect(source.all("job")).toMatchObject([{ status: "running", nativeStatus: "Closed", endedAt: undefined }]);

  Object.assign(late, { state: "Failed", stateMessage: "InvalidBatch : Too many locks", records: successes(2, 20) });
  await source.collect();
  expect(source.all("job")).toMatchObject([
    { status: "exceptions", copied: 5, endedAt: new Date("2026-03-04T02:00:20Z") },
  ]);
  expect(source.all("exception").map(({ message }) => message)).toContain("InvalidBatch : Too many locks");
  expect(salesforce.calls.filter(({ url }) => url.pathname.endsWith("/result"))).toHaveLength(2);
});

test.each([
  [classic(1, { state: "Open" }), "running"],
  [classic(1, { state: "Aborted", batches: [{ id: batchId(1), state: "Not Processed", records: [] }] }), "cancelled"],
  [classic(1, { batches: [{ id: batchId(1), state: "Failed", records: [] }] }), "failed"],
  [classic(1, { batches: [] }), "ok"],
  [modern(1, { state: "UploadComplete", records: [] }), "queued"],
  [modern(1, { state: "Failed", errorMessage: "InvalidBatch : Field name not found" }), "failed"],
  [modern(1, { records: successes(2) }), "ok"],
])("job %# has its status", async (job, status) => {
  const { source } = await setUp([job]);
  await source.collect();
  expect(source.all("job")).toMatchObject([{ status }]);
});

test("a job that Salesforce forgets is kept, and stops running", async () => {
  const { salesforce, source } = await setUp([classic(1, { state: "Open" }), modern(2)]);
  await source.collect();
  salesforce.org.jobs = [];
  await source.collect();
  expect(source.all("job")).toMatchObject([
    { status: "interrupted", copied: 3, startedAt: new Date("2026-03-04T02:00:00Z") },
    { status: "exceptions" },
  ]);
});

test("followed ids come from the setting and the job id file, and an unknown one doesn't stop the rest", async () => {
  const folder = mkdtempSync(path.join(tmpdir(), "stormlog-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const jobIdFile = path.join(folder, "job-id.txt");
  writeFileSync(jobIdFile, `\ufeff"${jobId(2).slice(0, 15)}"\r\n`);
  const settings = { jobs: "followed", jobIds: `${jobId(7)}\n${jobId(1)}`, jobIdFile, records: "failed" };
  const { source } = await setUp([classic(1), modern(2), modern(3)], settings);

  await expect(source.collect()).rejects.toThrow(`Job ${jobId(7)}: Salesforce doesn't know this job`);
  expect(source.all("job").map(({ ref }) => ref)).toEqual([1, 2].map(jobId));
  expect(source.all("record-status").map(({ success }) => success)).toEqual(Array(6).fill(false));
});

test("expired sessions, throttling and a server's fault are outlived", async () => {
  const { salesforce, source } = await setUp([classic(1), modern(2)]);
  salesforce.fail(/\/batch$/, { status: 400, body: "<error><exceptionCode>InvalidSessionId</exceptionCode></error>" });
  salesforce.fail(/failedResults/, restFault(401, "INVALID_SESSION_ID"));
  salesforce.fail(/ingest$/, { status: 429, headers: { "retry-after": "7" } });
  salesforce.fail(/\/result$/, { status: 500 }, 2);
  await source.collect();
  expect(source.all("record-status")).toHaveLength(12);
  expect(salesforce.calls.filter(({ method }) => method === "POST")).toHaveLength(3);
});

test.each([
  [restFault(403, "REQUEST_LIMIT_EXCEEDED"), 1, "REQUEST_LIMIT_EXCEEDED"],
  [restFault(401, "INVALID_SESSION_ID"), 2, "INVALID_SESSION_ID"],
  [{ status: 503 }, 3, "HTTP 503"],
  [{ body: `"sf__Id","sf__Created"\n"${salesforceId("001", 1)}","true"\n`, breakOff: true }, 1, "broke off"],
  [{ body: "<html>Maintenance</html>" }, 1, "no column sf__Id"],
])("after fault %# the next collection goes on where it stopped", async (reply, times, message) => {
  const { salesforce, source } = await setUp([classic(1), modern(2)]);
  salesforce.fail(/successfulResults/, reply, times);
  await expect(source.collect()).rejects.toThrow(message);

  salesforce.calls.length = 0;
  await source.collect();
  expect(source.all("record-status")).toHaveLength(12);
  expect(salesforce.calls.filter(({ url }) => url.pathname.includes(jobId(1)))).toEqual([]);
});

test("the last tenth of the org's daily calls is left alone", async () => {
  const { salesforce, source } = await setUp([modern(1)]);
  salesforce.org.usedCalls = 14_000;
  await expect(source.collect()).rejects.toThrow(/paused.*93/);
  expect(source.all("job")).toEqual([]);
});

test("neither a next page nor a redirect takes the token to another server", async () => {
  const { salesforce, source } = await setUp([]);
  const other = await startSalesforce();
  onTestFinished(other.close);
  salesforce.fail(/ingest$/, { body: { done: false, records: [], nextRecordsUrl: `${other.url}/next` } });
  await expect(source.collect()).rejects.toThrow("another host");
  salesforce.fail(/ingest$/, { status: 307, headers: { location: other.url } });
  await expect(source.collect()).rejects.toThrow("HTTP 307");
  expect(other.calls).toEqual([]);
});

test("a JWT login is signed with the key, and a wrong secret or key is named", async () => {
  const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const salesforce = await startSalesforce([], publicKey);
  onTestFinished(salesforce.close);
  const jwt = { ...salesforce.settings, login: "jwt", username: "loader@example.com" };
  const connect = (settings: object) => new MemorySource("salesforce-bulk", settings).testConnection();

  const pem = privateKey.export({ type: "pkcs1", format: "pem" });
  expect(await connect({ ...jwt, privateKey: pem })).toBe("Signed in, and found 0 bulk jobs.");
  await expect(connect({ ...jwt, privateKey: "not a key" })).rejects.toThrow("must be an unencrypted RSA key");
  await expect(connect(salesforce.settings)).rejects.toThrow("refused the login: invalid client credentials");
});
