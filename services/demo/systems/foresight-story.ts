import { digest } from "@/collectors/keys";
import type { EventRecord } from "@/collectors/records";
import { DAY, HOUR, MINUTE } from "@/lib/time/duration";
import { type Slot, type Story, slotsOf } from "./story";

/** They overlap in the night, so their events interleave. */
const TASKS = [
  { id: "ETL_SALES", name: "Load sales facts", user: "ETL_NIGHT", every: DAY, at: 2 * HOUR, minutes: 24 },
  {
    id: "ETL_RATES",
    name: "Load exchange rates",
    user: "ETL_SERVICE",
    every: 6 * HOUR,
    at: 2 * HOUR + 5 * MINUTE,
    minutes: 4,
  },
];
const REGIONS = ["North", "South", "West"];

type Task = (typeof TASKS)[number];
type Step = Pick<EventRecord, "operation" | "success" | "message"> & { region?: string };

export const foresightStory: Story = (stretch) => {
  const runs = TASKS.flatMap((task) => slotsOf(stretch, task.every, task.at).flatMap((slot) => tell(task, slot)));
  const notes = slotsOf(stretch, 7 * DAY, 9 * HOUR).map(({ start }) =>
    toEvent({ id: "DICT_PRODUCTS", name: "Products", user: "ADMIN" }, start, { operation: "Refresh dictionary" }),
  );
  return [...runs, ...notes].filter(({ at }) => at.getTime() <= stretch.to);
};

function tell(task: Task, { start, random }: Slot): EventRecord[] {
  const steps: Step[] = [{ operation: "Execution start" }];
  for (const region of REGIONS) {
    steps.push({ operation: "Add records", message: "Records were written to the consumer.", region });
    if (random.chance(0.15)) steps.push({ operation: "Skip records", message: "The key field is empty.", region });
  }
  const fails = random.chance(0.05);
  if (fails)
    steps.push({ operation: "Execution error", success: false, message: "The data source did not answer in time." });
  const wasKilled = random.chance(0.015);
  if (!wasKilled) steps.push({ operation: "End of execution", success: !fails });

  const pause = (task.minutes * MINUTE * random.noise(0.15)) / steps.length;
  return steps.map((step, index) => toEvent(task, start + Math.round(index * pause), step));
}

function toEvent(
  { id, name, user }: Pick<Task, "id" | "name" | "user">,
  time: number,
  { region, ...step }: Step,
): EventRecord {
  const details = { SERVER: "etl-01", ...(region && { REGION: region }) };
  return {
    type: "event",
    key: digest(id, time),
    at: new Date(time),
    user,
    objectId: id,
    objectName: name,
    success: true,
    details,
    ...step,
  };
}
