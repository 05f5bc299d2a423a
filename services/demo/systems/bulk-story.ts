import type { LogRecord } from "@/collectors/records";
import { describeLoad } from "@/collectors/salesforce-bulk/load";
import { loadRecords } from "@/collectors/salesforce-bulk/load-records";
import { StatusSequence, withExceptions } from "@/collectors/salesforce-bulk/record-statuses";
import type { BatchInfo } from "@/collectors/salesforce-bulk/replies";
import type { Result } from "@/collectors/salesforce-bulk/results";
import { toLongId } from "@/lib/systems/salesforce-id";
import { DAY, HOUR, MINUTE, SECOND } from "@/lib/time/duration";
import { type Slot, type Story, slotsOf } from "./story";

const BATCH_SIZE = 40;
const ERRORS = [
  "REQUIRED_FIELD_MISSING:Required fields are missing: [LastName]:LastName --",
  "INVALID_EMAIL_ADDRESS:Email: invalid email address: info(at)example.com:Email --",
  "UNABLE_TO_LOCK_ROW:unable to obtain exclusive access to this record:--",
];

const LOADS = [
  {
    object: "Contact",
    operation: "upsert",
    prefix: "003",
    at: 1 * HOUR + 15 * MINUTE,
    size: 110,
    failing: 0.04,
    classic: true,
  },
  {
    object: "Product2",
    operation: "update",
    prefix: "01t",
    at: 5 * HOUR + 30 * MINUTE,
    size: 40,
    failing: 0,
    classic: false,
  },
];

export const bulkStory: Story = (stretch) =>
  LOADS.flatMap((load) => slotsOf(stretch, DAY, load.at).flatMap((slot) => tell(load, slot, stretch.to)));

function idOf(prefix: string, ...numbers: number[]): string {
  const digits = numbers.map((number) => number.toString(36).padStart(3, "0")).join("");
  return toLongId(`${prefix}Dm${digits.padStart(10, "0")}`) ?? "";
}

function tell(load: (typeof LOADS)[number], { start, number, random }: Slot, now: number): LogRecord[] {
  const { object, operation, prefix, classic } = load;
  const id = idOf("750", number, LOADS.indexOf(load));
  const failing = random.chance(0.3) ? load.failing : 0;
  const results = Array.from({ length: Math.round(load.size * random.noise(0.2)) }, (_, index): Result => {
    if (random.chance(failing)) return { success: false, error: random.pick(ERRORS) };
    return { recordId: idOf(prefix, number, index), success: true, created: false };
  });
  const progress = (part: Result[], end: number): Omit<BatchInfo, "id" | "state"> => ({
    createdDate: new Date(start),
    systemModstamp: new Date(end),
    numberRecordsProcessed: part.length,
    numberRecordsFailed: part.filter(({ success }) => !success).length,
    totalProcessingTime: 35 * part.length,
  });

  const size = classic ? BATCH_SIZE : results.length;
  const parts = Array.from({ length: Math.ceil(results.length / size) }, (_, index) => ({
    id: idOf("751", number, index),
    results: results.slice(index * size, (index + 1) * size),
    end: start + (index * 12 + random.integer(9, 14)) * SECOND,
  }));
  const end = Math.max(...parts.map((part) => part.end));
  if (end > now) return [];

  const info = {
    id,
    object,
    operation,
    state: classic ? "Closed" : "JobComplete",
    apiVersion: "62.0",
    ...progress(results, end),
  };
  const batches = parts.map((part) => ({ id: part.id, state: "Completed", ...progress(part.results, part.end) }));
  const statuses = parts.flatMap((part) => {
    const sequence = new StatusSequence(id, classic ? part.id : undefined);
    return withExceptions(
      part.results.map((result) => sequence.next(result)),
      new Date(part.end),
    );
  });
  return [...loadRecords(describeLoad(info, classic ? batches : undefined)), ...statuses];
}
