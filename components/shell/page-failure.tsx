"use client";

import { catchError, type ErrorInfo } from "next/error";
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

/** Stands in for a root error.tsx, whose bundle would carry a second copy of the links and buttons on every page. */
export const RootBoundary = catchError((_props: object, { retry }: ErrorInfo) => (
  <main>
    <PageFailure retry={retry} />
  </main>
));
