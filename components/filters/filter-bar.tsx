"use client";

import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { useUrlParams } from "./use-url-params";

/** `clears` names the parameters that "Clear" removes; the button shows while one of them is set. */
export function FilterBar({ clears = [], children }: { clears?: string[]; children: ReactNode }): ReactNode {
  const { params, setParams } = useUrlParams();
  return (
    <div className="flex flex-wrap items-center gap-2">
      {children}
      {clears.some((name) => params.has(name)) && (
        <Button variant="ghost" onClick={() => setParams(Object.fromEntries(clears.map((name) => [name, null])))}>
          <X size={14} /> Clear
        </Button>
      )}
    </div>
  );
}
