"use client";

import { CircleAlert, RotateCw } from "lucide-react";
import { catchError, type ErrorInfo } from "next/error";
import type { ReactNode } from "react";
import { useRefresh } from "@/components/filters/use-refresh";
import type { ProblemKind } from "@/lib/problem";
import { Button, ButtonLink } from "./button";
import { EmptyState } from "./empty-state";

export const RETRY_SECONDS = 15;

const TITLES: Record<ProblemKind, string> = {
  invalid: "That request isn't valid",
  unauthenticated: "Sign in to see this",
  forbidden: "You don't have access to this",
  "not-found": "Not found",
  throttled: "Too many requests",
  conflict: "This can't be shown now",
  unavailable: "This can't be loaded right now",
};

function Failure({ title, action, children }: { title: string; action: ReactNode; children: string }): ReactNode {
  return (
    <div role="alert">
      <EmptyState title={title} icon={<CircleAlert className="text-danger" />} action={action}>
        {children}
      </EmptyState>
    </div>
  );
}

function RetryButton({ retry }: { retry: () => void }): ReactNode {
  return (
    <Button onClick={() => retry()}>
      <RotateCw size={14} /> Try again
    </Button>
  );
}

export function ProblemMessage({ kind, message }: { kind: ProblemKind; message: string }): ReactNode {
  const refreshNow = useRefresh(kind === "unavailable" ? RETRY_SECONDS : null);
  const actions: Partial<Record<ProblemKind, ReactNode>> = {
    invalid: <ButtonLink href="?">Reset the filters</ButtonLink>,
    unavailable: <RetryButton retry={refreshNow} />,
  };
  return (
    <Failure title={TITLES[kind]} action={actions[kind]}>
      {message}
    </Failure>
  );
}

export function UnexpectedFailure({ retry }: { retry: () => void }): ReactNode {
  return (
    <Failure title="Something went wrong" action={<RetryButton retry={retry} />}>
      Stormlog couldn't show this. The server's log has the details.
    </Failure>
  );
}

export const FailureBoundary = catchError((_props: object, { retry }: ErrorInfo) => (
  <UnexpectedFailure retry={retry} />
));
