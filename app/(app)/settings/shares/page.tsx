import { Share2 } from "lucide-react";
import type { ReactNode } from "react";
import { requireAdmin } from "@/app/_server/current-member";
import { Pager } from "@/components/data-table/pager";
import { ExportLink } from "@/components/filters/export-link";
import { ShareTable } from "@/components/shares/share-table";
import { EmptyState } from "@/components/ui/empty-state";
import { Panel } from "@/components/ui/panel";
import { listShares, shareFiltersSchema } from "@/db/queries/shares/list-shares";
import { fieldsOf, parseInput } from "@/lib/input";
import { revokeShareAction } from "./actions";

export const metadata = { title: "Share links" };

const NO_SHARES = (
  <EmptyState title="Nothing has been shared" icon={<Share2 />}>
    Open the overview, a job list, a job, a table or an exception, and choose Share.
  </EmptyState>
);

export default async function SharesPage({ searchParams }: PageProps<"/settings/shares">): Promise<ReactNode> {
  const admin = await requireAdmin();
  return (
    <Panel
      flush
      title="Share links"
      description="Read-only views for people without an account."
      actions={<ExportLink href="/api/v1/shares?format=csv" />}
    >
      {async () => {
        const filters = parseInput(shareFiltersSchema, fieldsOf(await searchParams));
        const { items, nextCursor } = await listShares(admin, filters);
        return (
          <>
            {items.length > 0 ? <ShareTable shares={items} revoke={revokeShareAction} /> : NO_SHARES}
            <Pager nextCursor={nextCursor} />
          </>
        );
      }}
    </Panel>
  );
}
