import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireAdmin } from "@/app/_server/current-member";
import {
  collectNowAction,
  editSourceAction,
  removeSourceAction,
  testSourceAction,
} from "@/app/(app)/settings/sources/actions";
import { CheckList } from "@/components/sources/check-list";
import { CollectionCard } from "@/components/sources/collection-card";
import { FileImport } from "@/components/sources/file-import";
import { RemoveSource } from "@/components/sources/remove-source";
import { SourceEditor } from "@/components/sources/source-editor";
import { SourceFacts } from "@/components/sources/source-facts";
import { ButtonLink } from "@/components/ui/button";
import { Panel } from "@/components/ui/panel";
import { listSources } from "@/db/queries/sources";
import { paths } from "@/lib/paths";
import { describeUse } from "@/services/collection/collection-status";
import { describeFiles } from "@/services/collection/import-upload";
import { checkSource } from "@/services/doctor/check-source";
import { toSourceItem } from "@/services/sources/list-source-items";
import { sourceForm } from "@/services/sources/source-form";

export const metadata = { title: "Source" };

export default async function SourcePage({
  params,
  searchParams,
}: PageProps<"/settings/sources/[name]">): Promise<ReactNode> {
  const admin = await requireAdmin();
  const { name } = await params;
  const source = (await listSources(admin)).find((candidate) => candidate.name === name) ?? notFound();
  const isEditable = source.origin === "settings";

  if (isEditable && (await searchParams).edit !== undefined) {
    return (
      <Panel title={`Edit ${name}`} className="max-w-3xl">
        <SourceEditor
          name={name}
          kind={source.kind}
          form={sourceForm(source.kind, source)}
          save={editSourceAction}
          test={testSourceAction}
        />
      </Panel>
    );
  }

  const item = await toSourceItem(source);
  const controls = (
    <>
      <ButtonLink href={paths.jobs({ source: name })}>Show jobs</ButtonLink>
      {isEditable && <ButtonLink href="?edit=1">Edit</ButtonLink>}
      {isEditable && <RemoveSource source={item} remove={removeSourceAction} />}
    </>
  );
  return (
    <>
      <Panel title={name} actions={controls}>
        <SourceFacts source={item} timeZone={String(source.settings.timeZone ?? source.timeZone)} />
      </Panel>
      {source.kind === "copystorm" && (
        <Panel title="Diagnosis" description="The checks of stormlog doctor, run just now." height={200}>
          {async () => <CheckList checks={await checkSource(source)} />}
        </Panel>
      )}
      {item.collection && (
        <CollectionCard
          name={name}
          status={item.collection}
          use={await describeUse(source)}
          collectNow={collectNowAction}
        />
      )}
      {source.kind !== "copystorm" && isEditable && (
        <Panel title="Import a file">
          <FileImport source={name} {...describeFiles(source)} />
        </Panel>
      )}
    </>
  );
}
