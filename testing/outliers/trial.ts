import { assess } from "@/lib/outliers/assess";
import type { Sample } from "@/lib/outliers/sample";
import { DAY, HOUR, MINUTE } from "@/lib/time/duration";
import { Random } from "@/services/demo/generator/random";
import { busyHours } from "@/services/demo/generator/traffic";

const INTERVALS = [15 * MINUTE, 30 * MINUTE, HOUR, 4 * HOUR, DAY];
const BEGINS = Date.UTC(2026, 0, 5);
const WARM_UP_RUNS = 60;
const WARM_UP = 14 * DAY;
const MONTH = 30 * DAY;

/** Each month has one plant of each kind. The false ones count ordinary runs that were marked. */
interface TrialResult {
  slowdownsFound: number;
  bigBatchesCalledSlow: number;
  spikesFound: number;
  falseSlowdowns: number;
  falseVolumes: number;
  falseSpikes: number;
  months: number;
}

type Plant = "slowdown" | "big batch" | "deletion spike";

/**
 * A month of one table, with one of each plant in it. The schedule, traffic, fixed cost, speed and noise are all drawn
 * from the seed, and time grows a little faster or slower than the batch, which the detector's straight line doesn't know.
 */
function plantedMonth(seed: number) {
  const random = new Random(seed);
  const between = (least: number, most: number) => least * (most / least) ** random.next();
  const every = random.pick(INTERVALS);
  const table = {
    perHour: between(50, 50_000),
    perMinute: between(300, 10_000),
    overheadMs: between(1500, 15_000),
    curve: between(0.92, 1.05),
    volumeNoise: between(0.1, 0.5),
    timeNoise: between(0.04, 0.2),
  };
  const warmUp = Math.max(WARM_UP_RUNS, WARM_UP / every);
  const runs = MONTH / every;
  const plants = new Map<number, Plant>();
  for (const plant of ["slowdown", "big batch", "deletion spike"] as const) {
    const size = plants.size;
    while (plants.size === size) {
      const run = warmUp + random.integer(0, runs - 1);
      if (!plants.has(run)) plants.set(run, plant);
    }
  }

  const samples = Array.from({ length: warmUp + runs }, (_, run): Sample & { plant?: Plant } => {
    const [time, plant] = [BEGINS + run * every, plants.get(run)];
    const usualRead = table.perHour * busyHours(time - every, time) * random.noise(table.volumeNoise);
    const read = Math.ceil(usualRead * (plant === "big batch" ? between(5, 50) : 1));
    const work = (1000 * (read / 1000) ** table.curve * MINUTE) / table.perMinute;
    const durationMs =
      (table.overheadMs + work) * random.noise(table.timeNoise) * (plant === "slowdown" ? between(2.5, 8) : 1);
    const spike = plant === "deletion spike" ? 200 + ((table.perHour * every) / HOUR) * between(1, 20) : 0;
    const deleted = random.round(usualRead * 0.01 * random.noise(0.5) + spike);
    return { time, plant, runs: 1, read, deleted, durationMs, rate: (read * MINUTE) / durationMs };
  });
  return assess(samples.slice(warmUp), samples.slice(0, warmUp));
}

export function runTrial(firstSeed: number, months: number): TrialResult {
  const runs = Array.from({ length: months }, (_, month) =>
    plantedMonth(firstSeed + month).filter(
      ({ plant, usual }) => plant || Object.values(usual).some((finding) => finding?.outlier),
    ),
  ).flat();
  const marked = (plant: Plant | undefined, figure: "rate" | "read" | "deleted") =>
    runs.filter((run) => run.plant === plant && run.usual[figure]?.outlier).length;
  return {
    months,
    slowdownsFound: marked("slowdown", "rate"),
    bigBatchesCalledSlow: marked("big batch", "rate"),
    spikesFound: marked("deletion spike", "deleted"),
    falseSlowdowns: marked(undefined, "rate"),
    falseVolumes: marked(undefined, "read"),
    falseSpikes: marked(undefined, "deleted"),
  };
}
