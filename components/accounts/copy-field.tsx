"use client";

import type { ReactNode } from "react";
import { CopyButton } from "@/components/ui/copy-button";

/** A link or token to be taken elsewhere. It takes the focus, since it appears in place of the form that had it. */
export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  return (
    <div className="flex gap-2">
      <input
        readOnly
        // biome-ignore lint/a11y/noAutofocus: it is the answer to what the person just did.
        autoFocus
        aria-label={label}
        value={value}
        className="field min-w-0 flex-1 font-mono text-xs"
        onFocus={({ target }) => target.select()}
      />
      <CopyButton text={value} />
    </div>
  );
}
