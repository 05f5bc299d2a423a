"use client";

import type { ReactNode } from "react";
import { CopyButton } from "@/components/ui/copy-button";

/** A link or token to be taken elsewhere. */
export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  return (
    <div className="flex gap-2">
      <input
        readOnly
        aria-label={label}
        value={value}
        className="field min-w-0 flex-1 font-mono text-xs"
        onFocus={({ target }) => target.select()}
      />
      <CopyButton text={value} />
    </div>
  );
}
