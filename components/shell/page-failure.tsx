import type { ReactNode } from "react";
import { UnexpectedFailure } from "@/components/ui/failure";

export function PageFailure({ retry }: { retry: () => void }): ReactNode {
  return (
    <div className="pt-[20dvh]">
      <h1 className="sr-only">Error</h1>
      <UnexpectedFailure retry={retry} />
    </div>
  );
}
