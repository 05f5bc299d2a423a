"use client";

import { ChevronRight, ChevronsLeft } from "lucide-react";
import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { withParams } from "@/lib/search-params";
import { tableParam } from "./table-param";

function Step({ href, scroll, children }: { href: string | null; scroll: boolean; children: ReactNode }): ReactNode {
  return href === null ? (
    <Button size="sm" disabled>
      {children}
    </Button>
  ) : (
    <ButtonLink size="sm" href={href} scroll={scroll}>
      {children}
    </ButtonLink>
  );
}

type Props = { nextCursor?: string | null; prefix?: string; summary?: ReactNode };

/** Each page is a step in the browser's history, so Back is the way to the page before. */
export function Pager({ nextCursor, prefix, summary }: Props): ReactNode {
  const params = useSearchParams();
  const name = tableParam(prefix, "cursor");
  const firstHref = params.has(name) ? withParams(params, { [name]: null }) : null;
  const nextHref = nextCursor ? withParams(params, { [name]: nextCursor }) : null;
  const paged = firstHref !== null || nextHref !== null;
  if (!paged && !summary) return null;

  return (
    <div className="flex min-h-11 flex-wrap items-center gap-2 border-t px-4 py-2">
      <span className="mr-auto text-xs text-muted">{summary}</span>
      {paged && (
        <>
          <Step href={firstHref} scroll={!prefix}>
            <ChevronsLeft size={14} /> First page
          </Step>
          <Step href={nextHref} scroll={!prefix}>
            Next page <ChevronRight size={14} />
          </Step>
        </>
      )}
    </div>
  );
}
