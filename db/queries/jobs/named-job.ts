import { openLog } from "@/db/log/open-log";
import { listSources } from "@/db/queries/sources";
import type { Member } from "@/lib/access";
import { Problem } from "@/lib/problem";
import { findJob, type Job, type JobTable, readJobTables } from "./find-job";

function split(name: string): { source?: string; id: string } {
  const slash = name.indexOf("/");
  return slash < 0 ? { id: name } : { source: name.slice(0, slash), id: name.slice(slash + 1) };
}

/** The job that somebody typed as `source/id`. A bare id is in the other job's source, or in the only one. */
export async function readNamedJob(
  member: Member,
  name: string,
  otherName: string,
): Promise<{ job: Job; tables: JobTable[] }> {
  const { id, source = split(otherName).source } = split(name);
  const [found, ...others] = await listSources(member, source === undefined ? undefined : [source]);
  if (!found || others.length > 0) throw new Problem("not-found", `Say which source holds job ${id}, as source/${id}.`);
  const log = await openLog(member, found);
  const job = await findJob(log, id);
  return { job, tables: await readJobTables(log, job) };
}
