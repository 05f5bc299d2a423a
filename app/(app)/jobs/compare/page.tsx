import { GitCompareArrows } from "lucide-react";
import type { ReactNode } from "react";
import * as z from "zod";
import { requireViewer } from "@/app/_server/current-member";
import { JobComparison } from "@/components/jobs/compare/job-comparison";
import { JobPicker } from "@/components/jobs/compare/job-picker";
import { TableComparisonTable } from "@/components/jobs/compare/table-comparison-table";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { guardPage } from "@/components/ui/guard-page";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { Panel } from "@/components/ui/panel";
import type { JobItem } from "@/db/queries/jobs/job-item";
import { readNamedJob } from "@/db/queries/jobs/named-job";
import type { Member } from "@/lib/access";
import { pageFilter, sortSchema } from "@/lib/filters";
import { formatSeconds } from "@/lib/format";
import { fieldsOf, parseInput, textSchema } from "@/lib/input";
import { COMPARISON_SORT_KEYS, compareTables } from "@/lib/jobs/table-comparison";
import { pageOfTables } from "@/lib/jobs/table-page";
import { paths } from "@/lib/paths";

export const metadata = { title: "Compare jobs" };

const filtersSchema = z.object({
  a: textSchema(600).optional(),
  b: textSchema(600).optional(),
  sort: sortSchema(COMPARISON_SORT_KEYS, "-difference"),
  cursor: pageFilter.cursor,
});

function verdict(a: JobItem, b: JobItem): string {
  if (a.seconds === null || b.seconds === null) return "One of the jobs has no duration";
  if (a.seconds === b.seconds) return "Both jobs took the same time";
  const gap = formatSeconds(Math.abs(b.seconds - a.seconds));
  return `Job ${b.id} took ${gap} ${b.seconds > a.seconds ? "longer" : "less"} than job ${a.id}`;
}

async function comparison(viewer: Member, filters: z.output<typeof filtersSchema>): Promise<ReactNode> {
  if (!filters.a || !filters.b) {
    return (
      <Card>
        <EmptyState title="Choose two jobs" icon={<GitCompareArrows />}>
          Type their ids above, or tick two rows of the job list.
        </EmptyState>
      </Card>
    );
  }
  const [a, b] = await Promise.all([
    readNamedJob(viewer, filters.a, filters.b),
    readNamedJob(viewer, filters.b, filters.a),
  ]);
  const page = pageOfTables(compareTables(a.tables, b.tables), filters.sort, filters.cursor);
  return (
    <>
      <Notice tone="neutral" title={verdict(a.job, b.job)} />
      <Card flush>
        <JobComparison a={a.job} b={b.job} />
      </Card>
      <Card flush title="Table by table">
        <TableComparisonTable page={page} sourceOfA={a.job.source} sourceOfB={b.job.source} />
      </Card>
    </>
  );
}

export default function ComparePage({ searchParams }: PageProps<"/jobs/compare">): Promise<ReactNode> {
  return guardPage(metadata.title, async () => {
    const viewer = await requireViewer();
    const filters = parseInput(filtersSchema, fieldsOf(await searchParams));
    return (
      <Page title={metadata.title} breadcrumb={[{ label: "Jobs", href: paths.jobs() }]}>
        <JobPicker a={filters.a} b={filters.b} />
        <Panel bare height={480}>
          {() => comparison(viewer, filters)}
        </Panel>
      </Page>
    );
  });
}
