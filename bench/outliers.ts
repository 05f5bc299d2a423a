import { randomInt } from "node:crypto";
import { formatPercent } from "@/lib/format";
import { runTrial } from "@/testing/outliers/trial";

// How well table outliers are found in invented histories. Give a seed to repeat a run; otherwise it draws a new one.
const TABLE_MONTHS = 1000;
const seed = Number(process.argv[2] ?? randomInt(2 ** 30));
const trial = runTrial(seed, TABLE_MONTHS);

const share = (count: number): string => formatPercent(count / trial.months);
const monthly = (count: number): string => (count / trial.months).toFixed(3);

console.log(`Seed ${seed}, ${trial.months} months of one table each`);
console.table({
  "slowdowns (2.5 to 8 times) found": share(trial.slowdownsFound),
  "deletion spikes found": share(trial.spikesFound),
  "big batches (5 to 50 times) called slow": share(trial.bigBatchesCalledSlow),
  "false slowdowns a month": monthly(trial.falseSlowdowns),
  "false volume outliers a month": monthly(trial.falseVolumes),
  "false deletion spikes a month": monthly(trial.falseSpikes),
});
