import { type ReactNode, Suspense } from "react";
import { requireAdmin } from "@/app/_server/current-member";
import { FieldHistorySearch } from "@/components/changes/field-history-search";
import { SearchCancelled, Searching } from "@/components/changes/search-progress";
import { ExportLink } from "@/components/filters/export-link";
import { guardPage } from "@/components/ui/guard-page";
import { Page } from "@/components/ui/page";
import { listSources } from "@/db/queries/sources";
import { toSearchParams } from "@/lib/search-params";
import { FieldHistoryResults } from "./results";

export const metadata = { title: "Field history" };

export default function FieldHistoryPage(props: PageProps<"/field-history">): Promise<ReactNode> {
  return guardPage("Field history", async () => {
    const admin = await requireAdmin();
    const params = toSearchParams(await props.searchParams);
    const sources = (await listSources(admin)).filter(({ kind }) => kind === "copystorm");
    return (
      <Page
        title="Field history"
        conclusion="Old and new values of Salesforce records, newest first. Only admins see them."
        actions={<ExportLink href="/api/v1/field-history?format=csv" />}
      >
        <FieldHistorySearch sources={sources.map(({ name }) => name)} />
        {params.has("cancelled") ? (
          <SearchCancelled />
        ) : (
          <Suspense key={`${params}`} fallback={<Searching />}>
            <FieldHistoryResults admin={admin} params={params} />
          </Suspense>
        )}
      </Page>
    );
  });
}
