import { Eye } from "lucide-react";
import type { ReactNode } from "react";
import { Logo } from "@/components/shell/logo";
import { Badge } from "@/components/ui/badge";
import { Time } from "@/components/ui/time";
import type { FilterDescription } from "@/lib/shares/describe-filters";
import { FilterSummary } from "./filter-summary";

/** Without an expiry it heads a preview. */
export function ShareBar({ filters, expiresAt }: { filters: FilterDescription; expiresAt?: Date }): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-1.5 border-b bg-surface px-4 py-2.5 md:px-6">
      <Logo />
      <Badge icon={<Eye />} tone={expiresAt ? "neutral" : "warn"}>
        {expiresAt ? "Read-only" : "Preview"}
      </Badge>
      <span className="mr-auto text-muted">
        <FilterSummary filters={filters} />
      </span>
      <span className="text-xs text-muted">
        {expiresAt ? (
          <>
            Refreshes by itself · Expires <Time value={expiresAt} />
          </>
        ) : (
          "This is what a visitor will get. Nothing has been published yet."
        )}
      </span>
    </div>
  );
}
