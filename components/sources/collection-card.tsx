"use client";

import type { ReactNode } from "react";
import { useRefresh } from "@/components/filters/use-refresh";
import { Card } from "@/components/ui/card";
import { DefinitionList } from "@/components/ui/definition-list";
import { ActionButton } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { Time } from "@/components/ui/time";
import type { ActionResult } from "@/lib/action-result";
import type { CollectionStatus } from "@/lib/sources/source-item";
import { CollectionBadge } from "./collection-badge";

const REFRESH_SECONDS = 2;

type Props = {
  name: string;
  status: CollectionStatus;
  /** Of a vendor's allowance of calls. */
  use?: string;
  collectNow: (form: FormData) => Promise<ActionResult>;
};

export function CollectionCard({ name, status, use, collectNow }: Props): ReactNode {
  useRefresh(REFRESH_SECONDS);
  const { endedAt, succeededAt, nextAt, error, isCollecting } = status;
  const items = [
    { term: "State", value: <CollectionBadge status={status} /> },
    { term: "Last collection", value: <Time value={endedAt} show="both" /> },
    ...(error ? [{ term: "Last success", value: <Time value={succeededAt} show="both" /> }] : []),
    { term: "Next collection", value: <Time value={isCollecting ? null : nextAt} show="both" /> },
    ...(use ? [{ term: "API calls", value: use }] : []),
  ];
  const button = (
    <ActionButton action={collectNow} fields={{ name }}>
      Collect now
    </ActionButton>
  );
  return (
    <Card title="Collection" actions={button}>
      <div className="flex flex-col gap-2">
        {error && (
          <Notice tone="danger" title="The last collection failed">
            {error}
          </Notice>
        )}
        <DefinitionList items={items} />
      </div>
    </Card>
  );
}
