import { readRisingGroups } from "@/db/queries/exceptions/rising-groups";
import { plural } from "@/lib/format";
import { paths } from "@/lib/paths";
import type { Check } from "./check";

export const checkExceptionGroups: Check = async ({ log, now }) => {
  const groups = await readRisingGroups(log.source.id, now);
  return groups.map(({ id, status, label, since, count }) => {
    const occurrences = plural(count, "occurrence");
    const shared = { subject: id, ongoing: false, since, path: paths.exceptionGroup(id) };
    if (status === "new")
      return { ...shared, kind: "group-new", title: `New exception: ${label}`, detail: `${occurrences} in 24 hours.` };
    return {
      ...shared,
      kind: "group-regressed",
      title: `Resolved exception is back: ${label}`,
      detail: `${occurrences} since it was resolved.`,
      occurrence: since.toISOString(),
    };
  });
};
