"use client";

import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { Tabs } from "@/components/ui/tabs";
import { withParams } from "@/lib/search-params";

/** The choice stands in the URL, so a link to the raw text opens it. */
export function TracebackSwitch({
  causes,
  raw,
  tools,
}: {
  causes: ReactNode;
  raw: ReactNode;
  tools: ReactNode;
}): ReactNode {
  const params = useSearchParams();
  const isRaw = params.get("view") === "raw";
  const tabs = [
    { label: "Causes", href: withParams(params, { view: null }), current: !isRaw },
    { label: "Raw", href: withParams(params, { view: "raw" }), current: isRaw },
  ];
  return (
    <div className="relative -mt-2 flex flex-col gap-4">
      <Tabs label="Traceback" tabs={tabs} />
      {!isRaw && <div className="absolute top-0.5 right-0 flex gap-1">{tools}</div>}
      {isRaw ? raw : causes}
    </div>
  );
}
