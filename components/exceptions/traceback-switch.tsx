"use client";

import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { CopyButton } from "@/components/ui/copy-button";
import { Tabs } from "@/components/ui/tabs";
import { useView } from "@/components/ui/view-context";
import { withParams } from "@/lib/search-params";

type Props = { causes: ReactNode; raw: ReactNode; tools: ReactNode; permalink?: string };

/** The choice stands in the URL, so a link to the raw text opens it. */
export function TracebackSwitch({ causes, raw, tools, permalink }: Props): ReactNode {
  const { visitor } = useView();
  const params = useSearchParams();
  const isRaw = params.get("view") === "raw";
  const tabs = [
    { label: "Causes", href: withParams(params, { view: null }), current: !isRaw },
    { label: "Raw", href: withParams(params, { view: "raw" }), current: isRaw },
  ];
  return (
    <div className="-mt-2 flex flex-col gap-3">
      <div className="flex flex-wrap items-center justify-between gap-y-1">
        <Tabs label="Traceback" tabs={tabs} />
        <div className="flex gap-1">
          {!isRaw && tools}
          {permalink && !visitor && (
            <CopyButton variant="ghost" size="sm" text={() => new URL(permalink, location.href).href}>
              Permalink
            </CopyButton>
          )}
        </div>
      </div>
      {isRaw ? raw : causes}
    </div>
  );
}
