import { writeFileSync } from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { collectSource } from "@/services/collection/collect-source";
import { addCollectedSource, importText } from "@/testing/collected-source";
import { runStormlog } from "@/testing/command";
import { MISSING_NAME, type StandInJob, salesforceId, successes } from "@/testing/stand-ins/bulk-jobs";
import { startSalesforce } from "@/testing/stand-ins/salesforce";
import { NEVER, setUpStore } from "@/testing/store";

setUpStore();

const id = (number: number) => salesforceId("750", number);
const short = (number: number) => id(number).slice(0, 15);
const [FIRST, SECOND, THIRD] = [1, 2, 3].map((number) => salesforceId("751", number));
const RECORD = salesforceId("001", 1);

/** Its batch is queued at the first two looks, and completed at the third. */
function slowJob(): StandInJob {
  const batch = {
    id: FIRST,
    records: successes(1),
    get state() {
      return salesforce.calls.filter(({ url }) => url.pathname.endsWith(`${id(5)}/batch`)).length > 2
        ? "Completed"
        : "Queued";
    },
  };
  return { id: id(5), state: "Closed", batches: [batch] };
}

let jobs: StandInJob[];
let salesforce: Awaited<ReturnType<typeof startSalesforce>>;
beforeAll(async () => {
  jobs = [
    {
      id: id(1),
      state: "Closed",
      batches: [{ id: FIRST, state: "Completed", records: [...successes(1), { error: MISSING_NAME }] }],
    },
    { id: id(2), state: "JobComplete", records: successes(1) },
    { id: id(3), state: "Aborted", batches: [{ id: SECOND, state: "NotProcessed", records: [] }] },
    { id: id(4), state: "Closed", batches: [{ id: SECOND, state: "InProgress", records: [] }] },
    slowJob(),
  ];
  salesforce = await startSalesforce(jobs);
  await addCollectedSource("salesforce-bulk", "org", salesforce.settings);
});
afterAll(() => salesforce.close());

const bulkStatus = (...args: string[]) => runStormlog(["bulk-status", ...args]);

test("it prints the job's status, and without --wait that is success whatever the status", async () => {
  expect(await bulkStatus(id(1), short(3))).toMatchObject({
    code: 0,
    stdout: `"${short(1)}","Closed"\n"${short(3)}","Aborted"\n`,
  });
});

test("failed records in a completed batch give 2", async () => {
  expect(await bulkStatus(short(1), "--level", "record", "--wait")).toMatchObject({
    code: 2,
    stdout: `"${short(1)}","${FIRST}","${RECORD}","Success"\n"${short(1)}","${FIRST}","","Failed"\n`,
  });
});

test("of the jobs in a job id file, an aborted one decides, with 3", async () => {
  const file = path.join(process.env.STORMLOG_DATA_DIR ?? "", "job-ids.txt");
  writeFileSync(file, `${short(2)}\r\n${short(3)}\r\n`);
  expect(await bulkStatus("--job-id-file", file, "--level", "batch", "--wait")).toMatchObject({
    code: 3,
    stdout: `"${short(3)}","${SECOND}","Not Processed"\n`,
  });
});

test("a closed job whose batch never ends gives 4", async () => {
  expect(await bulkStatus(id(4), "--wait", "--timeout", "0.3s")).toMatchObject({
    code: 4,
    stderr: expect.stringContaining("not processed within"),
  });
});

test("it waits through a fault and a queued batch, and then gives 0", async () => {
  salesforce.fail(new RegExp(id(5)), { body: "<html>Maintenance</html>" });
  expect(await bulkStatus(id(5), "--level", "batch", "--wait", "--interval", "0.01s")).toMatchObject({
    code: 0,
    stdout: `"${short(5)}","${FIRST}","Completed"\n`,
    stderr: expect.stringContaining("Trying again."),
  });
});

test("an imported job is answered as it was imported", async () => {
  const file = `"${short(8)}","${FIRST}","${RECORD}","Success"\n"${short(8)}","${FIRST}","","Failed"\n`;
  await importText(await addCollectedSource("salesforce-bulk", "files"), file);
  expect(await bulkStatus(short(8), "--level", "record", "--wait")).toMatchObject({ code: 2, stdout: file });
});

test.each([
  [10, 1, [`${FIRST},Completed`]],
  [11, 1, ["Closed", `${FIRST},Completed`]],
  [12, 1, ["JobComplete"]],
  [13, 1, [`${FIRST},Completed`, `${SECOND},Completed`, `${FIRST},${RECORD},Success`]],
  [14, 2, [`${FIRST},Completed`, `${SECOND},Failed`]],
  [15, 0, ["Closed", `${FIRST.slice(0, 15)},Completed`, `${FIRST},${RECORD},Success`]],
])("imported job %i gives %i, for success needs word of every batch's records", async (job, code, lines) => {
  const source = await addCollectedSource("salesforce-bulk", `files-${job}`);
  for (const line of lines) await importText(source, `${short(job)},${line}`);
  const result = await bulkStatus(id(job), "--wait");
  expect(result).toMatchObject({ code, stdout: expect.stringContaining(short(job)) });
  expect(result.stderr.includes(`not known whether every record of ${id(job)} succeeded`)).toBe(code === 1);
});

test("a collected job that Salesforce has forgotten gives 0 by its counts", async () => {
  jobs.push({ id: id(16), state: "Closed", batches: [{ id: THIRD, state: "Completed", records: successes(2) }] });
  await collectSource(await addCollectedSource("salesforce-bulk", "forgetful", salesforce.settings), NEVER);
  jobs.pop();
  expect(await bulkStatus(id(16), "--wait", "--source", "forgetful")).toMatchObject({ code: 0 });
});

test.each([
  [id(9), "No source knows the job"],
  ["12345", "A job id begins with 750"],
])("%s gives 1 and a reason", async (jobId, reason) => {
  expect(await bulkStatus(jobId, "--wait")).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining(reason),
  });
});
