import { readFailedSchedules } from "@/db/queries/retention/failed-schedules";
import { paths } from "@/lib/paths";
import type { Check } from "./check";

export const checkPurges: Check = async ({ log: { source, reader } }) => {
  // Housekeeping is no business of a link's visitors.
  const failed = reader.kind === "member" ? await readFailedSchedules([source.id]) : [];
  return failed.map(({ failedAt }) => ({
    kind: "purge-failed",
    subject: "",
    title: "The scheduled purge failed",
    detail: "Old logs are piling up. An admin can see the cause on the Retention page.",
    ongoing: true,
    since: failedAt,
    path: paths.retention({ source: source.name }),
  }));
};
