import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/current-member";
import { TokenForm } from "@/components/accounts/token-form";
import { TokenTable } from "@/components/accounts/token-table";
import { Pager } from "@/components/data-table/pager";
import { ExportLink } from "@/components/filters/export-link";
import { Dialog } from "@/components/ui/dialog";
import { EmptyState } from "@/components/ui/empty-state";
import { Panel } from "@/components/ui/panel";
import { apiTokenFiltersSchema, listApiTokens } from "@/db/queries/accounts/list-api-tokens";
import { hasRole } from "@/lib/access";
import { fieldsOf, parseInput } from "@/lib/input";
import { createApiTokenAction, revokeApiTokenAction } from "./actions";

export const metadata = { title: "API tokens" };

const NO_TOKENS = (
  <EmptyState title="No API tokens" icon={<KeyRound />}>
    Create one for a script or for Prometheus, or run <code>stormlog token create NAME</code>.
  </EmptyState>
);

export default async function TokensPage({ searchParams }: PageProps<"/settings/tokens">): Promise<ReactNode> {
  const viewer = await requireViewer();
  const controls = (
    <>
      <ExportLink href="/api/v1/tokens?format=csv" />
      <Dialog title="New API token" trigger="New token" variant="primary">
        <TokenForm create={createApiTokenAction} isAdmin={hasRole(viewer, "admin")} />
      </Dialog>
    </>
  );
  return (
    <Panel flush title="API tokens" description="A token can never do more than its owner." actions={controls}>
      {async () => {
        const filters = parseInput(apiTokenFiltersSchema, fieldsOf(await searchParams));
        const { items, nextCursor } = await listApiTokens(viewer, filters);
        return (
          <>
            {items.length > 0 ? <TokenTable tokens={items} revoke={revokeApiTokenAction} /> : NO_TOKENS}
            <Pager nextCursor={nextCursor} />
          </>
        );
      }}
    </Panel>
  );
}
