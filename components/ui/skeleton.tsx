import type { ReactNode } from "react";

/** Rows of grey that hold the place of content on its way. */
export function Skeleton({ height = 160 }: { height?: number }): ReactNode {
  return (
    <div
      role="status"
      aria-label="Loading"
      style={{ height }}
      className="bg-[linear-gradient(var(--color-subtle)_20px,transparent_20px)] bg-size-[100%_32px] motion-safe:animate-pulse"
    />
  );
}
