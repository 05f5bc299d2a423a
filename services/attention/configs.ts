import { jobFailed, overdue, overlap, tooLong } from "@/lib/attention/config-checks";
import type { Check } from "./check";

export const checkConfigs: Check = async ({ log, configs, now }) => {
  // Bulk jobs on one object are meant to run side by side, and their length follows their size.
  const checks = log.source.kind === "salesforce-bulk" ? [overdue, jobFailed] : [overdue, jobFailed, tooLong, overlap];
  const watched = (await configs).filter(({ watch }) => watch === "watched");
  return watched.flatMap((config) => checks.flatMap((check) => check(config, now) ?? []));
};
