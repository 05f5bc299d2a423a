import { expect, test } from "vitest";
import { MemorySource } from "@/testing/collecting";

const JOB = "75070000000PCau";
const BATCH = "75170000000PIHF";
const RECORD = "a0370000006dZjm";

async function imported(text: string) {
  const source = new MemorySource("salesforce-bulk");
  return { source, ...(await source.import(text)) };
}

test("a job status file gives jobs with no times and no counts, and Closed is not finished", async () => {
  const { source } = await imported(`"${JOB}","Open"\n"${JOB}AAG","Closed"\n"75070000000PCaz","aborted"\n`);
  expect(source.all("job")).toEqual([
    {
      type: "job",
      ref: `${JOB}AAG`,
      config: "From a status file",
      status: "running",
      nativeStatus: "Closed",
      details: {},
      partial: true,
    },
    expect.objectContaining({ status: "cancelled", nativeStatus: "Aborted" }),
  ]);
});

test.each(["Not Processed", "NOT_PROCESSED", "NotProcessed"])("a batch can be %s", async (state) => {
  const { source } = await imported(`${JOB};${BATCH}AA4;Queued\r\n${JOB};${BATCH};${state}`);
  expect(source.all("batch")).toMatchObject([{ key: `${BATCH}AA4`, jobRef: `${JOB}AAG`, state: "NotProcessed" }]);
});

test("a record counts once in either length of id, and each failed insert counts", async () => {
  const rows = [`${RECORD},Success`, `${RECORD}AAE,Success`, ",Failed", ",Failed"];
  const text = rows.map((row) => `${JOB},${BATCH},${row}\n`).join("");
  const { source } = await imported(text);
  expect(source.all("job")).toMatchObject([{ status: "exceptions", copied: 1, failed: 2 }]);
  expect(source.all("record-status")).toHaveLength(3);
  expect((await source.import(text)).changed).toEqual([]);
});

test("a title is passed over, but a spoilt first row is rejected by its line", async () => {
  const { rejected } = await imported(`Load status\n\n7.50700E+14,Closed\n${JOB},Closed\n${JOB},Done\n`);
  expect(rejected).toEqual([
    { line: 3, reason: '"7.50700E+14" is not a job id.' },
    { line: 5, reason: expect.stringContaining('"Done" is not one of Open, Closed') },
  ]);
});

test.each([
  [`${JOB}\n`, "This is a job id file"],
  ["STAMP,OP\n2026-01-01,Start\n", "This is not a bulk status file"],
  ["\n \n", "The file is empty."],
])("%j is refused", (text, message) => expect(imported(text)).rejects.toThrow(message));
