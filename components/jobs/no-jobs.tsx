import { Database, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { paths } from "@/lib/paths";

export function NoJobs({
  noun,
  hasSource,
  filtered,
}: {
  noun: string;
  hasSource: boolean;
  filtered: boolean;
}): ReactNode {
  if (filtered) {
    return (
      <EmptyState
        title={`No ${noun}s match`}
        icon={<SearchX />}
        action={<ButtonLink href="?">Reset the filters</ButtonLink>}
      >
        Widen the time range, or take a filter away.
      </EmptyState>
    );
  }
  if (hasSource)
    return <EmptyState title={`No ${noun}s yet`}>The first one will appear here as soon as it starts.</EmptyState>;
  return (
    <EmptyState
      title="No source to read"
      icon={<Database />}
      action={<ButtonLink href={paths.settings("sources")}>Open sources</ButtonLink>}
    >
      An admin can connect a CopyStorm database, or try the demo, in Settings.
    </EmptyState>
  );
}
