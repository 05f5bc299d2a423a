import { type SQL, sql } from "drizzle-orm";
import { isAnyRawId } from "@/db/conditions";
import type { Transaction } from "@/db/connection";
import { millis } from "@/db/log/column-types";
import { jobs } from "@/db/log/shape";
import type { KeepReason } from "@/lib/retention/keep-rules";
import { outcomeOf } from "./survey-jobs";
import type { Family } from "./target";

/** A config's newest clean job, or its newest other job. */
type Newest = { config: string; isClean: boolean; id: number; highestId: number };

/** The jobs that a purge always leaves, since CopyStorm may work out its next id and its next query from them. */
export interface Anchors {
  reasons: Map<number, KeepReason>;
  newest: Newest[];
}

export async function readAnchors(tx: Transaction, family: Family): Promise<Anchors> {
  const newest = await readNewest(tx, family, sql`true`);
  const reasons = new Map<number, KeepReason>();
  for (const { id, isClean } of newest) if (isClean) reasons.set(id, "newest-clean");
  for (const id of new Map(newest.map((job) => [job.config, job.id])).values()) reasons.set(id, "newest");
  if (newest.length > 0)
    reasons.set(
      newest.reduce((id, job) => Math.max(id, job.highestId), -Infinity),
      "highest-id",
    );
  return { reasons, newest };
}

/** A new job never makes an old one an anchor, so all jobs are read again only if an anchor has gone or changed. */
export async function refreshAnchors(tx: Transaction, family: Family, known: Anchors): Promise<Anchors> {
  const ids = known.newest.flatMap(({ id, highestId }) => [id, highestId]);
  const newest = await readNewest(tx, family, isAnyRawId(jobs.id, ids));
  return JSON.stringify(newest) === JSON.stringify(known.newest) ? known : readAnchors(tx, family);
}

/** Oldest first. Without OFFSET the planner sorts every job on disk to group them. */
function readNewest(tx: Transaction, family: Family, where: SQL): Promise<Newest[]> {
  const time = sql`coalesce(${millis(sql`coalesce(${jobs.at}, ${jobs.lastActiveAt})`)}, '-infinity')`;
  return tx.execute<Newest>(sql`
    select config, "isClean", (max(array[time, id]))[2] as id, max(id) as "highestId" from (
      select ${jobs.configId} as config, coalesce(${outcomeOf(family)} = 'ok', false) as "isClean",
        ${time} as time, ${jobs.id}::float8 as id
      from ${family.log.jobs} where ${where} and ${jobs.id} is not null offset 0
    ) as outcomes group by 1, 2 order by max(array[time, id]), config`);
}
