import type { ReactNode } from "react";

export function Logo(): ReactNode {
  return (
    <span className="flex items-center gap-2 text-[0.9375rem] font-semibold tracking-tight">
      <svg viewBox="0 0 32 32" className="size-6" aria-hidden="true">
        <rect width="32" height="32" rx="8" className="fill-accent-fill" />
        <path d="M18.5 5 8.5 18h6.2l-1.2 9 10-13h-6.2z" className="fill-white" />
      </svg>
      Stormlog
    </span>
  );
}
