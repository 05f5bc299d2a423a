import { openTarget } from "@/db/purge/open-target";
import type { Target } from "@/db/purge/target";
import { listSources } from "@/db/queries/sources";
import type { Purge } from "@/db/schema/retention";
import type { Source } from "@/db/schema/sources";
import { BACKGROUND } from "@/lib/access";
import { Problem } from "@/lib/problem";

export async function sourceOf({ sourceId, sourceName }: Purge): Promise<Source> {
  const source = (await listSources(BACKGROUND)).find(({ id }) => id === sourceId);
  if (!source) throw new Problem("not-found", `The source ${sourceName} has been removed, or is not set here.`);
  return source;
}

/** Opens the database that a purge was planned for, and no other, reading its times as the preview did. */
export async function openPlanned(purge: Purge): Promise<Target> {
  const target = await openTarget(await sourceOf(purge));
  if (target.identity !== purge.plan.identity) {
    const now = target.place === purge.plan.place ? "one of that name on another server" : target.place;
    throw new Problem(
      "conflict",
      `This purge was made for ${purge.plan.place}, but ${purge.sourceName} now leads to ${now}.`,
    );
  }
  return { ...target, timeZone: purge.plan.timeZone };
}
