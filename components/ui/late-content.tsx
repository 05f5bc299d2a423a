"use client";

import { type ReactNode, Suspense, useState } from "react";

type Props = { late: boolean; fallback: ReactNode; children: ReactNode };

/** Suspends only if the first content was late. The choice then stands, or a slow refresh would remount what is inside. */
export function LateContent({ late, fallback, children }: Props): ReactNode {
  const [suspends] = useState(late);
  return suspends ? <Suspense fallback={fallback}>{children}</Suspense> : children;
}
