import { MINUTE, SECOND } from "@/lib/time/duration";
import { type Entry, stamp } from "./entry";
import { Random } from "./random";
import type { MedicTool, Slot, Story } from "./story";

/** A Medic job's rows appear together: when it ends or, if it never will, when it starts. */
export function playMedicJob(story: Story, slot: Slot<MedicTool>): Entry[] {
  const random = new Random(story.seed, -slot.id);
  const { version, status, faults = [] } = story.plotMedic(slot, random);
  const tool = slot.owner;
  const isStuck = status === "Pending" || status === "Running";
  const share = status === "Finished" ? 1 : 0.3;
  const elapsed = isStuck ? 0 : Math.round(tool.minutes * MINUTE * share * random.noise(0.15));
  const at = slot.start + elapsed;
  const row = {
    jobid: slot.id,
    starttime: stamp(slot.start),
    endtime: isStuck ? null : stamp(at),
    elapsedtime: isStuck ? null : elapsed / SECOND,
    ntransactions: Math.round((elapsed / SECOND) * random.noise(0.2)),
    nexceptions: faults.length,
    configfilename: `${tool.name}.copyStormMedic`,
    configfiledir: "/opt/capstorm/configs/medic",
    medicversion: version,
    processid: random.integer(2000, 64_000),
    toolname: tool.name,
    status,
    output: status === "Finished" ? tool.output(random) : null,
  };
  const exceptions = faults.map<Entry>((fault, order) => ({
    table: "copyforcemedicjobexception",
    at,
    row: { jobid: slot.id, exceptionid: order, ...fault("Account", random), exceptiontime: stamp(at) },
  }));
  return [{ table: "copyforcemedicjob", at, row }, ...exceptions];
}
