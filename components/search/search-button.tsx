"use client";

import { Search } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { useOpenSearch } from "./search-provider";

export function SearchButton(): ReactNode {
  return (
    <Button
      className="w-full justify-start px-2 font-normal text-muted"
      aria-keyshortcuts="Control+K Meta+K"
      onClick={useOpenSearch()}
    >
      <Search size={14} /> Find…
      <kbd className="ml-auto rounded border bg-subtle px-1 font-sans text-[11px] leading-4 max-lg:hidden">Ctrl K</kbd>
    </Button>
  );
}
