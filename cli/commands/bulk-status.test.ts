import { writeFileSync } from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { addCollectedSource, importText } from "@/testing/collected-source";
import { runStormlog } from "@/testing/command";
import { MISSING_NAME, type StandInJob, salesforceId, successes } from "@/testing/stand-ins/bulk-jobs";
import { startSalesforce } from "@/testing/stand-ins/salesforce";
import { setUpStore } from "@/testing/store";

setUpStore();

const id = (number: number) => salesforceId("750", number);
const short = (number: number) => id(number).slice(0, 15);
const [FIRST, SECOND] = [1, 2].map((number) => salesforceId("751", number));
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

let salesforce: Awaited<ReturnType<typeof startSalesforce>>;
beforeAll(async () => {
  salesforce = await startSalesforce([
    {
      id: id(1),
      state: "Closed",
      batches: [{ id: FIRST, state: "Completed", records: [...successes(1), { error: MISSING_NAME }] }],
    },
    { id: id(2), state: "JobComplete", records: successes(1) },
    { id: id(3), state: "Aborted", batches: [{ id: SECOND, state: "NotProcessed", records: [] }] },
    { id: id(4), state: "Closed", batches: [{ id: SECOND, state: "InProgress", records: [] }] },
    slowJob(),
  ]);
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
  [id(9), "No source knows the job"],
  ["12345", "A job id begins with 750"],
])("%s gives 1 and a reason", async (jobId, reason) => {
  expect(await bulkStatus(jobId, "--wait")).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining(reason),
  });
});
