import { findStuckRuns } from "@/db/queries/medic/stuck-runs";
import { spansOfOpenRuns } from "@/db/queries/overview/open-runs";
import { formatDuration } from "@/lib/format";
import { paths } from "@/lib/paths";
import { DAY } from "@/lib/time/duration";
import type { Check } from "./check";

/** A killed run says Running for ever. The Medic page goes on listing it; the overview lets it go. */
const NEWS_FOR = 14 * DAY;

export const checkMedic: Check = async ({ medicLog, now }) => {
  if (!medicLog) return [];
  const spans = await spansOfOpenRuns(medicLog, new Date(now - NEWS_FOR));
  if (spans.length === 0) return [];
  const stuck = await findStuckRuns(medicLog, spans);
  return stuck
    .filter(({ since }) => now - Number(since) < NEWS_FOR)
    .map(({ source, id, tool, statusWord, status, since }) => ({
      kind: "medic-stuck",
      subject: String(id),
      title: `Medic run ${id} is stuck`,
      detail: `${tool ?? "It"} has been ${statusWord ?? status} for ${formatDuration(now - Number(since))}.`,
      ongoing: true,
      since,
      path: paths.medicRun(source, id),
    }));
};
