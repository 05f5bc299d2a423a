import { Inbox } from "lucide-react";
import type { ReactNode } from "react";

type Props = { title: string; icon?: ReactNode; action?: ReactNode; children?: ReactNode };

/** The children say what to do next. */
export function EmptyState({ title, icon = <Inbox />, action, children }: Props): ReactNode {
  return (
    <div className="flex flex-col items-center px-4 py-10 text-center">
      <div className="mb-3 grid size-9 place-items-center rounded-lg border bg-subtle text-muted">{icon}</div>
      <p className="font-medium">{title}</p>
      {children && <div className="mt-1 max-w-md text-balance wrap-anywhere text-muted">{children}</div>}
      {action && <div className="mt-4 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}
