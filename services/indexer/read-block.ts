import { Subquery, sql } from "drizzle-orm";
import { mapValues } from "es-toolkit/object";
import { inSpans } from "@/db/conditions";
import type { Executor } from "@/db/connection";
import type { Log } from "@/db/log/log";
import { exceptions, jobs, jobTables } from "@/db/log/shape";
import type { IndexedBlock } from "@/db/schema/summaries";
import { SUMMARIES, type Summary } from "@/db/summaries/summary";
import type { IdSpan } from "@/lib/jobs/id-spans";
import { settings } from "@/lib/settings";
import { DAY } from "@/lib/time/duration";
import { EARLIEST, LATEST } from "@/lib/time/time-range";

type BlockFacts = Omit<IndexedBlock, keyof IdSpan | "logId" | "checkedAt" | "childrenChecksum">;

/** A summary's rows column by column, each an array in PostgreSQL's text, so that they pass through unparsed. */
export type TotalsColumns = Record<string, string | null>;

export interface Block {
  facts: BlockFacts & IdSpan & { childrenChecksum: string };
  totals: { summary: Summary; columns: TotalsColumns }[];
}

/** A nonsense date, such as year 1 or infinity, counts on the day beyond the last that a range can name. */
const plausibleTime = sql`case when ${jobs.at} is not null then least(greatest(${jobs.at},
  ${new Date(EARLIEST - 2 * DAY).toISOString()}::timestamptz), ${new Date(LATEST + 2 * DAY).toISOString()}::timestamptz) end`;

/** Everything that the summaries hold about a span of jobs, from one snapshot of the source. */
export function readBlock(log: Log, span: IdSpan): Promise<Block> {
  return log.db.transaction(
    async (tx) => {
      const facts = {
        ...span,
        ...(await readFacts(tx, log, span)),
        childrenChecksum: await readChildrenChecksum(tx, log, span),
      };
      const totals = [];
      for (const summary of SUMMARIES)
        totals.push({ summary, columns: await readTotalsColumns(tx, log, summary, span) });
      return { facts, totals };
    },
    { isolationLevel: "repeatable read", accessMode: "read only" },
  );
}

export async function readFacts(db: Executor, log: Log, span: IdSpan): Promise<BlockFacts> {
  const summarised = sql`row(${jobs.id}, ${jobs.at}, ${jobs.configId}, ${jobs.config}, ${jobs.status}, ${jobs.version}, ${jobs.tool},
    ${jobs.seconds}, ${jobs.copied}, ${jobs.failed}, ${jobs.deleted}, ${jobs.exceptionCount}, ${jobs.apiCalls})`;
  const [facts] = await db
    .select({
      jobCount: sql`count(*)`.mapWith(Number),
      firstAt: sql`min(${plausibleTime})`.mapWith(jobs.at),
      lastAt: sql`max(${plausibleTime})`.mapWith(jobs.at),
      anchorId: sql`max(${jobs.id})`.mapWith(Number),
      anchorAt: sql<string | null>`(array_agg(${jobs.at} order by ${jobs.id} desc))[1]::text`,
      jobsChecksum: sql<string>`concat_ws(' ', count(*), sum(hashtext(${summarised}::text)))`,
    })
    .from(log.jobs)
    .where(inSpans(jobs.id, [span]));
  if (!facts) throw new Error("An aggregate gave no row");
  return facts;
}

export async function readChildrenChecksum(db: Executor, log: Log, span: IdSpan): Promise<string> {
  const [row] = await db.execute<{ checksum: string }>(sql`select concat(
    (select row(count(*), sum(${jobTables.read}), sum(${jobTables.copied}), sum(${jobTables.skipped}), sum(${jobTables.deleted}))
      from ${log.jobTables} where ${inSpans(jobTables.jobId, [span])}),
    (select count(*) from ${log.exceptions} where ${inSpans(exceptions.jobId, [span])})) as checksum`);
  return row?.checksum ?? "";
}

async function readTotalsColumns(db: Executor, log: Log, summary: Summary, span: IdSpan): Promise<TotalsColumns> {
  const groups = Object.entries({ day: sql`jobs.day`, ...summary.dimensions });
  const measures = Object.entries({
    ...mapValues(summary.measures, ({ live }) => sql`(${live})::float8`),
    jobBits: sql`bit_or(jobs.own_bit)`,
  });
  const named = [...groups, ...measures].map(([name, value]) => sql`${value} as ${sql.identifier(name)}`);
  const arrays = [...groups, ...measures].map(
    ([name]) => sql`array_agg(${sql.identifier(name)})::text as ${sql.identifier(name)}`,
  );
  const [columns = {}] = await db.execute<TotalsColumns>(sql`
    select ${sql.join(arrays, sql`, `)} from (
      select ${sql.join(named, sql`, `)} from ${summary.rows({ ...log, jobs: jobsWithDay(log, span) }, [span])}
      group by ${sql.raw(groups.map((_, index) => index + 1).join(", "))}
    ) as totals`);
  return columns;
}

/** OFFSET keeps the subquery apart, so that a job's day and bit are worked out once and not for each of its tables. */
function jobsWithDay(log: Log, span: IdSpan): Log["jobs"] {
  const day = sql`(${plausibleTime} at time zone ${settings().STORMLOG_TIME_ZONE}::text)::date - date '1970-01-01'`;
  const rows = sql`
    select *, set_bit(repeat('0', (count(*) over same_day)::integer)::varbit, (row_number() over same_day)::integer - 1, 1) as own_bit
    from (select *, ${day} as day from ${log.jobs} where ${inSpans(jobs.id, [span])}) as jobs
    window same_day as (partition by day order by ${jobs.id} rows between unbounded preceding and unbounded following)
    offset 0`;
  return new Subquery(rows, log.jobs._.selectedFields, "jobs");
}
