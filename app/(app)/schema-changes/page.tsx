import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/current-member";
import { SchemaChangeList } from "@/components/changes/schema-change-list";
import { ExportLink } from "@/components/filters/export-link";
import { FacetFilter } from "@/components/filters/facet-filter";
import { FilterBar } from "@/components/filters/filter-bar";
import { SourcePicker } from "@/components/filters/source-picker";
import { TextSearch } from "@/components/filters/text-search";
import { TimeRangePicker } from "@/components/filters/time-range-picker";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { guardPage } from "@/components/ui/guard-page";
import { Link } from "@/components/ui/link";
import { Page } from "@/components/ui/page";
import { UnavailableSources } from "@/components/ui/unavailable-sources";
import { countSchemaChanges } from "@/db/queries/changes/count-schema-changes";
import { listSchemaChanges } from "@/db/queries/changes/list-schema-changes";
import { schemaChangeFiltersSchema } from "@/db/queries/changes/schema-change-filters";
import { listSources } from "@/db/queries/sources";
import { formatExact, plural } from "@/lib/format";
import { fieldsOf, parseInput } from "@/lib/input";
import { withParams } from "@/lib/search-params";

export const metadata = { title: "Schema changes" };

const NARROWING = ["q", "table", "status", "from", "to"];

export default function SchemaChangesPage(props: PageProps<"/schema-changes">): Promise<ReactNode> {
  return guardPage("Schema changes", async () => {
    const viewer = await requireViewer();
    const searchParams = await props.searchParams;
    const filters = parseInput(schemaChangeFiltersSchema, fieldsOf(searchParams));
    const [page, { ok, failed, tables }, sources] = await Promise.all([
      listSchemaChanges(viewer, filters),
      countSchemaChanges(viewer, filters),
      listSources(viewer),
    ]);

    const failures = (
      <Link href={withParams(searchParams, { status: "failed" })} className="link text-danger">
        {formatExact(failed)} failed
      </Link>
    );
    const results = [
      { value: "failed", label: "Failed", count: failed },
      { value: "ok", label: "OK", count: ok },
    ];
    const empty = NARROWING.some((name) => name in filters) ? (
      <EmptyState title="No schema changes match">Clear a filter, or widen the time range.</EmptyState>
    ) : (
      <EmptyState title="No schema changes">They appear here when CopyStorm creates or alters a table.</EmptyState>
    );
    return (
      <Page
        title="Schema changes"
        conclusion={
          <>
            {plural(ok + failed, "statement")}, of which {failed > 0 ? failures : "none failed"}.
          </>
        }
        actions={<ExportLink href="/api/v1/schema-changes?format=csv" />}
      >
        <FilterBar clears={NARROWING}>
          <TextSearch label="Search SQL and errors" />
          <SourcePicker sources={sources.filter(({ kind }) => kind === "copystorm").map(({ name }) => ({ name }))} />
          <TimeRangePicker />
          <FacetFilter param="status" label="Result" options={results} />
          <FacetFilter param="table" label="Table" options={tables} />
        </FilterBar>
        <UnavailableSources sources={page.unavailable} />
        <Card flush>
          <SchemaChangeList changes={page.items} nextCursor={page.nextCursor} empty={empty} />
        </Card>
      </Page>
    );
  });
}
