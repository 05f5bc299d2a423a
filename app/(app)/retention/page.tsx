import { Archive } from "lucide-react";
import type { ReactNode } from "react";
import * as z from "zod";
import { requireAdmin } from "@/app/_server/current-member";
import { ExportLink } from "@/components/filters/export-link";
import { SourcePicker } from "@/components/filters/source-picker";
import { PurgeHistory } from "@/components/retention/purge-history";
import { RetentionStatus } from "@/components/retention/retention-status";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { guardPage } from "@/components/ui/guard-page";
import { Page } from "@/components/ui/page";
import { Panel } from "@/components/ui/panel";
import { findPolicy } from "@/db/queries/retention/policies";
import { listPurges } from "@/db/queries/retention/purges";
import { listSources } from "@/db/queries/sources";
import { store } from "@/db/store";
import { pageFilter, sourceFilter } from "@/lib/filters";
import { fieldsOf, parseInput } from "@/lib/input";
import { paths } from "@/lib/paths";
import { SourceRetention } from "./source-retention";

export const metadata = { title: "Retention" };

const filtersSchema = z.object({ ...sourceFilter, ...pageFilter });

export default function RetentionPage({ searchParams }: PageProps<"/retention">): Promise<ReactNode> {
  return guardPage("Retention", async () => {
    const admin = await requireAdmin();
    const filters = parseInput(filtersSchema, fieldsOf(await searchParams));
    const [sources, [source]] = await Promise.all([listSources(admin), listSources(admin, filters.source)]);
    const saved = source && (await findPolicy(store(), source.id));

    return (
      <Page
        title="Retention"
        conclusion={source && <RetentionStatus source={source.name} saved={saved} />}
        actions={source && <SourcePicker sources={sources.map(({ name }) => ({ name }))} current={source.name} />}
      >
        {source ? <SourceRetention key={source.id} admin={admin} source={source} saved={saved} /> : <NoSource />}
        <Panel
          title="History"
          description="Who purged what and when, in every source."
          actions={<ExportLink href="/api/v1/purges?format=csv" />}
          flush
        >
          {async () => <PurgeHistory page={await listPurges(admin, filters)} />}
        </Panel>
      </Page>
    );
  });
}

function NoSource(): ReactNode {
  return (
    <Panel>
      <EmptyState
        title="There is no source yet"
        icon={<Archive />}
        action={<ButtonLink href={paths.settings("sources")}>Add a source</ButtonLink>}
      >
        Once Stormlog reads a log, you can see its size here and delete what is old.
      </EmptyState>
    </Panel>
  );
}
