import { type SQL, sql } from "drizzle-orm";
import { isAnyId } from "@/db/conditions";
import type { Log } from "@/db/log/log";
import { exceptions, jobTables } from "@/db/log/shape";

/** A table that changes in nine runs of ten is in a dozen running by chance, so "always" takes more. */
const FEWEST_JOBS = 20;
/** How many jobs back to look for tables that have since gone. */
const LOOK_BACK = [1, 10, 100];

/**
 * The tables that the first of these jobs lacks, though each was in every job up to the one where it went.
 * A table that one of the job's exceptions names has failed, which is another matter.
 */
export async function findMissingTables(log: Log, newestFirst: number[]): Promise<string[]> {
  const [jobId, ...earlier] = newestFirst;
  if (jobId === undefined || earlier.length < FEWEST_JOBS) return [];
  const namesIn = (ids: number[]): SQL =>
    sql`select ${jobTables.name} from ${log.jobTables} where ${isAnyId(jobTables.jobId, ids)}`;
  const samples = LOOK_BACK.flatMap((back) => earlier[back - 1] ?? []);
  const position = sql`array_position(${`{${earlier}}`}::bigint[], ${jobTables.jobId}::bigint)`;
  const rows = await log.db.execute<{ name: string }>(sql`
    select ${jobTables.name} as name from ${log.jobTables}
    where ${isAnyId(jobTables.jobId, earlier)} and ${jobTables.name} = any(array(
      ${namesIn(samples)} except ${namesIn([jobId])}
      except select ${exceptions.table} from ${log.exceptions} where ${isAnyId(exceptions.jobId, [jobId])}))
    group by 1
    having count(*) >= ${FEWEST_JOBS} and count(distinct ${jobTables.jobId}) + min(${position}) - 1 = ${earlier.length}
    order by 1`);
  return rows.map((row) => row.name);
}
