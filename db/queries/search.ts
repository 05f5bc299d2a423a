import { containsText } from "@/db/conditions";
import type { Log } from "@/db/log/log";
import { openLog, readEachLog, streamsOf } from "@/db/log/open-log";
import { listGroups } from "@/db/queries/exceptions/list-groups";
import { jobItemColumns, toJobItem } from "@/db/queries/jobs/job-item";
import { JOB_SUMMARY, TABLE_SUMMARY } from "@/db/summaries/summary";
import { readTotals } from "@/db/summaries/totals";
import type { Member } from "@/lib/access";
import { plural } from "@/lib/format";
import { configName, wordsFor } from "@/lib/jobs/words";
import { paths } from "@/lib/paths";
import { ALL_TIME } from "@/lib/time/time-range";

export const HIT_KINDS = ["job", "table", "config", "group"] as const;

export interface SearchHit {
  kind: (typeof HIT_KINDS)[number];
  label: string;
  hint: string;
  href: string;
}

const MOST_OF_A_KIND = 6;
/** People type "job 12" and "#12" as well as "12". */
const JOB_PREFIX = /^(job |medic |run |#)+/i;

async function findJobs(log: Log, text: string): Promise<SearchHit[]> {
  const rows = await log.db
    .select(jobItemColumns)
    .from(log.jobs)
    .where(log.jobWithRef(text.replace(JOB_PREFIX, "")))
    .limit(1);
  return rows.map((row) => {
    const { source, system, id, config, tool } = toJobItem(log, row);
    const isMedic = log.stream === "medic";
    return {
      kind: "job",
      label: `${isMedic ? "Medic run" : wordsFor([system]).job} ${id}`,
      hint: `${tool ?? configName(config)} · ${source}`,
      href: isMedic ? paths.medicRun(source, id) : paths.job(source, id),
    };
  });
}

async function findTables(log: Log, text: string): Promise<SearchHit[]> {
  const source = log.source.name;
  const tables = await readTotals(log, TABLE_SUMMARY, {
    range: ALL_TIME,
    by: ["name"],
    measures: ["runs"],
    only: ({ name }) => containsText([name], text),
  });
  return tables.map(({ name }) => ({
    kind: "table",
    label: name ?? "",
    hint: source,
    href: paths.table(source, name ?? ""),
  }));
}

async function findConfigs(log: Log, text: string): Promise<SearchHit[]> {
  const source = log.source.name;
  const configs = await readTotals(log, JOB_SUMMARY, {
    range: ALL_TIME,
    by: ["configId", "config"],
    measures: ["runs"],
    only: ({ config }) => containsText([config], text),
  });
  return configs.map(({ configId, config }) => ({
    kind: "config",
    label: configName(config),
    hint: source,
    href: paths.config(source, configId ?? ""),
  }));
}

async function findGroups(member: Member, text: string): Promise<SearchHit[]> {
  const { page } = await listGroups(member, { q: text, sort: "-lastSeen", limit: MOST_OF_A_KIND });
  return page.items.map(({ id, title, count }) => ({
    kind: "group",
    label: title,
    hint: plural(count, "exception"),
    href: paths.exceptionGroup(id),
  }));
}

/** Names that start with the text come first, and then the shorter, so an exact name always leads. */
function closest(hits: SearchHit[], text: string): SearchHit[] {
  const starts = (hit: SearchHit): number => Number(hit.label.toLowerCase().startsWith(text.toLowerCase()));
  return hits.sort((a, b) => starts(b) - starts(a) || a.label.length - b.label.length).slice(0, MOST_OF_A_KIND);
}

/** Jobs by id, tables and configs by a part of their names, and exception groups by their text, in every source that answers. */
export async function search(member: Member, text: string): Promise<SearchHit[]> {
  const { results } = await readEachLog(member, {}, async (log) => {
    const logs = await Promise.all(streamsOf(log.source).map((stream) => openLog(member, log.source, stream)));
    return Promise.all([...logs.map((each) => findJobs(each, text)), findTables(log, text), findConfigs(log, text)]);
  });
  const hits = [...results.flat(2), ...(await findGroups(member, text))];
  return HIT_KINDS.flatMap((kind) =>
    closest(
      hits.filter((hit) => hit.kind === kind),
      text,
    ),
  );
}
