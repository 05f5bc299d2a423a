import type { ReactNode } from "react";
import { StatusHistogram } from "@/components/charts/status-histogram";
import { ExportLink } from "@/components/filters/export-link";
import { FilterBar } from "@/components/filters/filter-bar";
import { LiveRefresh } from "@/components/filters/live-refresh";
import { SourcePicker } from "@/components/filters/source-picker";
import { TextSearch } from "@/components/filters/text-search";
import { TimeRangePicker } from "@/components/filters/time-range-picker";
import { DurationFilter } from "@/components/jobs/duration-filter";
import { JobFacets } from "@/components/jobs/job-facets";
import { JobTable } from "@/components/jobs/job-table";
import { JobTally } from "@/components/jobs/job-tally";
import { NoJobs } from "@/components/jobs/no-jobs";
import { guardPage } from "@/components/ui/guard-page";
import { Page } from "@/components/ui/page";
import { Panel } from "@/components/ui/panel";
import { UnavailableSources } from "@/components/ui/unavailable-sources";
import type { Stream } from "@/db/log/log";
import { streamsOf } from "@/db/log/open-log";
import { countJobs } from "@/db/queries/jobs/count-jobs";
import type { JobFilters } from "@/db/queries/jobs/job-filters";
import { listJobs } from "@/db/queries/jobs/list-jobs";
import { listSources } from "@/db/queries/sources";
import type { Reader } from "@/lib/access";
import { inSentence, wordsFor } from "@/lib/jobs/words";

const NARROWING = [
  "q",
  "status",
  "config",
  "version",
  "tool",
  "table",
  "minDuration",
  "maxDuration",
  "from",
  "to",
] as const;
const HISTOGRAM_HEIGHT = 136;

const LISTS = {
  jobs: { title: "Jobs", api: "/api/v1/jobs" },
  medic: { title: "Medic", api: "/api/v1/medic" },
};

type Props = {
  reader: Reader;
  filters: JobFilters;
  stream?: Stream;
  /** Buttons for the ticked rows. */
  selection?: ReactNode;
  /** Stands above the filters. */
  callout?: ReactNode;
};

/** The list of jobs, or of Medic runs. */
export function JobsView({ reader, filters, stream = "jobs", selection, callout }: Props): Promise<ReactNode> {
  const { title, api } = LISTS[stream];
  return guardPage(title, async () => {
    const sources = (await listSources(reader)).filter((source) => streamsOf(source).includes(stream));
    const systems = sources.filter(({ name }) => filters.source?.includes(name) ?? true).map(({ kind }) => kind);
    const { job } = wordsFor(systems);
    const [noun, plural] = stream === "medic" ? ["Medic run", "Runs"] : [inSentence(job), `${job}s`];
    const page = listJobs(reader, filters, stream);
    const counts = countJobs(reader, filters, stream);
    // The list's own panel tells of a failure, once.
    const pageIfAny = page.catch(() => null);
    const countsIfAny = counts.catch(() => null);
    const isMember = reader.kind === "member";

    const tally = async (): Promise<ReactNode> => {
      const found = await countsIfAny;
      return found && <JobTally counts={found} noun={noun} statuses={filters.status} />;
    };
    const facets = async (): Promise<ReactNode> => (
      <JobFacets stream={stream} systems={systems} facets={(await countsIfAny)?.facets} />
    );
    const histogram = async (): Promise<ReactNode> => {
      if (!(await countsIfAny) && !(await pageIfAny)) return null;
      return <StatusHistogram label={plural} buckets={(await counts).histogram} />;
    };
    const empty = (
      <NoJobs
        noun={noun}
        hasSource={sources.length > 0}
        filtered={[...NARROWING, "source"].some((name) => name in filters)}
      />
    );

    return (
      <Page
        title={title}
        conclusion={
          <Panel bare height={20}>
            {tally}
          </Panel>
        }
        actions={
          <>
            {isMember && <LiveRefresh />}
            <ExportLink href={`${api}?format=csv`} />
          </>
        }
      >
        {callout}
        {isMember && (
          <FilterBar clears={[...NARROWING]}>
            <TextSearch label={`Search ${noun}s`} />
            <SourcePicker sources={sources.map(({ name }) => ({ name }))} />
            <TimeRangePicker />
            <Panel bare height={32}>
              {facets}
            </Panel>
            <DurationFilter />
          </FilterBar>
        )}
        <Panel bare height={0}>
          {async () => <UnavailableSources sources={(await pageIfAny)?.unavailable ?? []} />}
        </Panel>
        <Panel height={HISTOGRAM_HEIGHT} className="*:py-2 has-[>:empty]:hidden">
          {histogram}
        </Panel>
        <Panel flush height={560}>
          {async () => (
            <JobTable page={await page} stream={stream} systems={systems} empty={empty} selection={selection} />
          )}
        </Panel>
      </Page>
    );
  });
}
