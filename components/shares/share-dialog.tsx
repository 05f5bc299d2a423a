"use client";

import { Share2 } from "lucide-react";
import { usePathname, useSearchParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import { CopyField } from "@/components/accounts/copy-field";
import { Dialog } from "@/components/ui/dialog";
import { CheckboxField } from "@/components/ui/fields";
import { pathWith } from "@/lib/search-params";
import { frozenParams } from "@/lib/shares/frozen-params";
import { findShareablePage } from "@/lib/shares/shareable-pages";
import { parseInstant } from "@/lib/time/time-range";
import { type Publishing, ShareForm } from "./share-form";

function isRelative(side: string | null | undefined): boolean {
  return Boolean(side?.startsWith("now") && parseInstant(side, new Date()));
}

function ColleagueLink({ origin, defaultFrom }: { origin: string; defaultFrom?: string }): ReactNode {
  const pathname = usePathname();
  const params = useSearchParams();
  const [frozenAt, setFrozenAt] = useState<Date | null>(null);
  const moves = params.has("to")
    ? isRelative(params.get("from")) || isRelative(params.get("to"))
    : isRelative(params.get("from") ?? defaultFrom);
  const shown = frozenAt ? frozenParams(params, defaultFrom, frozenAt) : params;
  return (
    <section className="flex flex-col gap-2">
      <h3 className="font-medium">For a colleague who has an account</h3>
      <CopyField label="Link to this view" value={origin + pathWith(pathname, shown)} />
      {moves && (
        <CheckboxField
          label="Freeze the time range"
          hint="They see the same period whenever they open it."
          onChange={({ target }) => setFrozenAt(target.checked ? new Date() : null)}
        />
      )}
    </section>
  );
}

/** `create` is for those who may publish. */
export function ShareDialog({ origin, create }: Partial<Publishing> & { origin: string }): ReactNode {
  const pathname = usePathname();
  const params = useSearchParams();
  const page = findShareablePage(pathname);
  const trigger = (
    <>
      <Share2 size={14} className="text-muted" /> <span className="max-sm:sr-only">Share</span>
    </>
  );
  return (
    <Dialog title="Share this view" trigger={trigger}>
      <ColleagueLink origin={origin} defaultFrom={page?.defaultFrom} />
      {create && page && (
        <section className="mt-4 flex flex-col gap-3 border-t pt-4">
          <div>
            <h3 className="font-medium">For anybody, read-only</h3>
            <p className="text-muted">Visitors need no account, and get this view alone.</p>
          </div>
          <ShareForm
            create={create}
            origin={origin}
            path={pathWith(pathname, params)}
            hasRange={page.defaultFrom !== undefined}
            hasSearch={params.has("q")}
          />
        </section>
      )}
    </Dialog>
  );
}
