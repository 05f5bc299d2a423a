import type { ReactNode } from "react";
import { Time } from "@/components/ui/time";
import type { RetentionPolicy } from "@/db/schema/retention";

export function RetentionStatus({ source, saved }: { source: string; saved?: RetentionPolicy }): ReactNode {
  if (!saved?.schedule) return `Nothing in ${source} is deleted unless an admin purges it.`;
  if (!saved.nextRunAt) return `The schedule of ${source} is paused, so nothing is deleted by itself.`;
  return (
    <>
      The next purge of {source} is scheduled for <Time value={saved.nextRunAt} show="both" />.
    </>
  );
}
