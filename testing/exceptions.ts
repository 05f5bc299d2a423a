import type { Sql } from "postgres";
import { exceptionFiltersSchema, groupFiltersSchema } from "@/db/queries/exceptions/exception-filters";
import { listExceptions } from "@/db/queries/exceptions/list-exceptions";
import { listGroups } from "@/db/queries/exceptions/list-groups";
import type { Reader } from "@/lib/access";
import { VIEWER } from "./store";
import { salesforceFault } from "./tracebacks";

type Thrown = { job: number; code: string; ago?: string; text?: string; table?: string; id?: number };

/** Adds a Salesforce fault whose message column is its code, and its job if that is new. */
export async function throwFault(
  sql: Sql,
  { job, code, ago = "30 days", text = "Failed.", table = "Account", id = 0 }: Thrown,
) {
  await sql`insert into copyforcejob (jobid, starttime, endtime, elapsedtime, nexceptions, configfilename, copystormversion)
    values (${job}, now() - ${ago}::interval, now() - ${ago}::interval, 1, 1, 'sales', '11.1') on conflict do nothing`;
  await sql`insert into copyforcejobexception
    values (${job}, ${`${id}`}, ${table}, ${code}, ${salesforceFault(code, text)}, now() - ${ago}::interval)`;
}

export async function groupsOf(source: string, filters = {}, reader: Reader = VIEWER) {
  return (await listGroups(reader, groupFiltersSchema.parse({ source, ...filters }))).page.items;
}

export function exceptionsOf(source: string, filters = {}, reader: Reader = VIEWER) {
  return listExceptions(reader, exceptionFiltersSchema.parse({ source, ...filters }));
}
