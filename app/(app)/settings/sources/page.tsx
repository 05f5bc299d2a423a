import { Database, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { requireAdmin } from "@/app/_server/current-member";
import { KindChoice } from "@/components/sources/kind-choice";
import { SourceEditor } from "@/components/sources/source-editor";
import { SourceTable } from "@/components/sources/source-table";
import { Dialog } from "@/components/ui/dialog";
import { EmptyState } from "@/components/ui/empty-state";
import { ActionButton } from "@/components/ui/form";
import { Panel } from "@/components/ui/panel";
import { wordsFor } from "@/lib/jobs/words";
import { listSourceItems } from "@/services/sources/list-source-items";
import { sourceForm, sourceKindSchema } from "@/services/sources/source-form";
import { addDemoAction, addSourceAction, removeDemoAction, testSourceAction } from "./actions";

export const metadata = { title: "Sources" };

const NO_SOURCES = (
  <EmptyState title="No sources yet" icon={<Database />}>
    Connect CopyStorm's database, or add the demo to look around first.
  </EmptyState>
);

export default async function SourcesPage({ searchParams }: PageProps<"/settings/sources">): Promise<ReactNode> {
  const admin = await requireAdmin();
  const { data: kind } = sourceKindSchema.safeParse((await searchParams).add);
  if (kind) {
    return (
      <Panel title={`New ${wordsFor([kind]).system} source`} className="max-w-3xl">
        <SourceEditor key={kind} kind={kind} form={sourceForm(kind)} save={addSourceAction} test={testSourceAction} />
      </Panel>
    );
  }

  const sources = await listSourceItems(admin);
  const hasDemo = sources.some(({ origin }) => origin === "demo");
  const controls = (
    <>
      <ActionButton key={String(hasDemo)} action={hasDemo ? removeDemoAction : addDemoAction}>
        {hasDemo ? "Remove the demo" : "Add the demo"}
      </ActionButton>
      <Dialog
        title="Add a source"
        variant="primary"
        trigger={
          <>
            <Plus />
            Add a source
          </>
        }
      >
        <KindChoice />
      </Dialog>
    </>
  );
  return (
    <Panel
      flush
      title="Sources"
      description="CopyStorm is read live, in place. The other systems are collected."
      actions={controls}
    >
      {sources.length > 0 ? <SourceTable sources={sources} /> : NO_SOURCES}
    </Panel>
  );
}
