import { digest } from "@/collectors/keys";
import type { LogRecord } from "@/collectors/records";
import { toRecords } from "@/collectors/scribe/execution";
import { DAY, HOUR, MINUTE, SECOND } from "@/lib/time/duration";
import { type Slot, type Story, slotsOf } from "./story";

const FATAL_ERROR = "The connection to the target could not be opened: the operation timed out.";
const RECORD_ERRORS = [
  "The value of the field PostalCode is longer than 20 characters.",
  "No matching Account was found for the lookup.",
];

const SOLUTIONS = [
  { name: "Orders to ERP", entity: "SalesOrder", every: 2 * HOUR, at: 10 * MINUTE, size: 850 },
  { name: "Marketing leads", entity: "Lead", every: DAY, at: 3 * HOUR + 40 * MINUTE, size: 12_000 },
];

export const scribeStory: Story = (stretch) =>
  SOLUTIONS.flatMap((solution) =>
    slotsOf(stretch, solution.every, solution.at).flatMap((slot) => tell(solution, slot, stretch.to)),
  );

function uuidOf(...parts: (string | number)[]): string {
  return (digest(...parts) + digest(...parts, "")).replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, "$1-$2-$3-$4-$5");
}

function tell(solution: (typeof SOLUTIONS)[number], { start, number, random }: Slot, now: number): LogRecord[] {
  const isFatal = random.chance(0.012);
  const failed = !isFatal && random.chance(0.08) ? random.integer(1, 4) : 0;
  const processed = isFatal ? 0 : Math.round(solution.size * random.noise(0.25));
  const seconds = Math.round(30 + processed / 25);
  const stop = new Date(start + seconds * SECOND);
  if (stop.getTime() > now) return [];

  const solutionId = uuidOf(solution.name);
  const ref = `${solutionId.slice(0, 8)}-${number}`;
  const completion = failed > 0 ? "CompletedWithErrors" : "CompletedSuccessfully";
  const run = toRecords({
    ref,
    id: String(number),
    organizationId: "4100",
    organizationName: "Example Operations",
    solutionId,
    solutionName: solution.name,
    start: new Date(start),
    stop,
    result: isFatal ? "FatalError" : completion,
    details: isFatal ? FATAL_ERROR : undefined,
    recordsProcessed: processed,
    recordsFailed: failed,
    reprocessRecords: failed,
    isReprocessJob: false,
    duration: seconds,
    sourceDataLocal: false,
    processExecutionId: uuidOf(solution.name, number),
  });
  const errors = Array.from({ length: failed }, (_, index): LogRecord => {
    const message = `${random.pick(RECORD_ERRORS)} (source entity ${solution.entity})`;
    return { type: "exception", key: `${ref}/${index}`, jobRef: ref, at: stop, message };
  });
  return [...run, ...errors];
}
