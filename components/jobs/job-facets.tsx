import type { ReactNode } from "react";
import { FacetFilter, type FacetOption } from "@/components/filters/facet-filter";
import { STATUS_LOOKS } from "@/components/ui/status-badge";
import type { Stream } from "@/db/log/log";
import type { JobCounts } from "@/db/queries/jobs/count-jobs";
import type { SourceKind } from "@/db/schema/sources";
import { JOB_STATUSES, type JobStatus } from "@/lib/jobs/job-status";
import { configName, wordsFor } from "@/lib/jobs/words";

type Facets = JobCounts["facets"];

const WITH_TABLES_AND_VERSIONS: SourceKind[] = ["copystorm", "salesforce-bulk"];

const MEDIC_STATUSES: Record<string, JobStatus[]> = {
  Pending: ["queued"],
  Running: ["running"],
  Finished: ["ok", "exceptions"],
  Cancelled: ["cancelled"],
  Error: ["failed"],
};

function statusOptions(stream: Stream, counted: Facets["status"] | undefined): FacetOption[] {
  const countOf = (statuses: string[]): number | undefined =>
    counted?.filter(({ value }) => statuses.includes(value)).reduce((sum, { count }) => sum + count, 0);
  if (stream === "medic") {
    return Object.entries(MEDIC_STATUSES).map(([label, statuses]) => ({
      value: statuses.join(),
      label,
      count: countOf(statuses),
    }));
  }
  return JOB_STATUSES.map((value) => ({ value, label: STATUS_LOOKS[value].label, count: countOf([value]) }));
}

function plainOptions(counted: Facets["version"] = []): FacetOption[] {
  return counted.map(({ value, count }) => ({ value, count }));
}

/** One file name can stand in several directories, each a config of its own. The start of its id tells them apart. */
function configOptions(counted: Facets["config"] = []): FacetOption[] {
  return counted.map(({ value, label, count }) => {
    const hasNamesake = counted.some((other) => other.label === label && other.value !== value);
    return { value, count, label: configName(label), hint: hasNamesake ? value.slice(0, 6) : undefined };
  });
}

type Props = { stream: Stream; systems: SourceKind[]; facets: Facets | undefined };

/** Without facets, because they couldn't be counted, choices can still be undone. */
export function JobFacets({ stream, systems, facets }: Props): ReactNode {
  const versions = plainOptions(facets?.version).sort((a, b) =>
    b.value.localeCompare(a.value, "en", { numeric: true }),
  );
  const hasTablesAndVersions = systems.some((system) => WITH_TABLES_AND_VERSIONS.includes(system));
  return (
    <>
      <FacetFilter param="status" label="Status" options={statusOptions(stream, facets?.status)} />
      {stream === "medic" && <FacetFilter param="tool" label="Tool" options={plainOptions(facets?.tool)} />}
      <FacetFilter param="config" label={wordsFor(systems).config} options={configOptions(facets?.config)} />
      {hasTablesAndVersions && <FacetFilter param="version" label="Version" options={versions} />}
      {hasTablesAndVersions && stream === "jobs" && (
        <FacetFilter param="table" label="Table" optionsUrl="/api/v1/jobs/table-counts" />
      )}
    </>
  );
}
