"use client";

import { LoaderCircle } from "lucide-react";
import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { buttonClass } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Skeleton } from "@/components/ui/skeleton";
import { withParams } from "@/lib/search-params";

// Both links load a new document. That drops the connection on which results were awaited, which stops the query.

export function Searching(): ReactNode {
  const params = useSearchParams();
  return (
    <Card>
      <div className="mb-4 flex items-center gap-2">
        <LoaderCircle className="text-muted motion-safe:animate-spin" />
        <span role="status" className="mr-auto">
          Searching the field history…
        </span>
        <a href={withParams(params, { cancelled: 1 })} className={buttonClass({ size: "sm" })}>
          Cancel
        </a>
      </div>
      <Skeleton height={400} />
    </Card>
  );
}

export function SearchCancelled(): ReactNode {
  const params = useSearchParams();
  const retry = (
    <a href={withParams(params, { cancelled: null })} className={buttonClass()}>
      Search again
    </a>
  );
  return (
    <Card>
      <EmptyState title="Search cancelled" action={retry}>
        The database has stopped working on it. Change the search above, or start it again.
      </EmptyState>
    </Card>
  );
}
