import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";

export function PageNotFound(): ReactNode {
  return (
    <div className="pt-[20dvh]">
      <h1 className="sr-only">Not found</h1>
      <EmptyState
        title="There is nothing here"
        icon={<SearchX />}
        action={<ButtonLink href="/">Go to the overview</ButtonLink>}
      >
        The address may be mistyped, or what it named may have been purged.
      </EmptyState>
    </div>
  );
}
