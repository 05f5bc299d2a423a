"use client";

import { Bookmark, X } from "lucide-react";
import { usePathname, useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";
import { ActionButton } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import type { SavedView } from "@/db/queries/saved-views";
import type { ActionResult } from "@/lib/action-result";
import { pathWith, withoutCursors } from "@/lib/search-params";

type Props = { views: SavedView[]; remove: (form: FormData) => Promise<ActionResult<void>> };

const SHOWN_ON_HOVER = "group-hover:opacity-100 focus-visible:opacity-100 pointer-fine:opacity-0";

export function SavedViewLinks({ views, remove }: Props): ReactNode {
  const current = pathWith(usePathname(), withoutCursors(useSearchParams()));
  return (
    <nav aria-label="Saved views" className="flex flex-col gap-0.5">
      <p className="px-2 py-1 text-xs font-medium text-muted">Saved views</p>
      {views.map(({ id, name, path }) => (
        <div key={id} className="group relative">
          <Link href={path} title={name} aria-current={path === current ? "page" : undefined} className="nav-item pr-8">
            <Bookmark className="shrink-0" />
            <span className="truncate">{name}</span>
          </Link>
          <Dialog
            title="Remove this view?"
            description={name}
            trigger={<X size={14} role="img" aria-label={`Remove ${name}`} />}
            variant="ghost"
            size="sm"
            className={`absolute top-0.5 right-0.5 ${SHOWN_ON_HOVER}`}
          >
            <ActionButton action={remove} fields={{ id }} variant="danger">
              Remove view
            </ActionButton>
          </Dialog>
        </div>
      ))}
    </nav>
  );
}
