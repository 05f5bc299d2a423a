"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { formatCount } from "@/lib/format";
import { Badge } from "./badge";
import { Link } from "./link";

export type Tab = { label: string; href: string; count?: number; current?: boolean };

/** Tabs are links, so the URL holds the choice. Unless one is marked, the closest match of the path is current. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  const path = `${usePathname()}/`;
  const matches = tabs.filter((tab) => path.startsWith(`${tab.href}/`));
  const current = tabs.find((tab) => tab.current) ?? matches.sort((a, b) => b.href.length - a.href.length)[0];
  return (
    <nav aria-label={label} className="flex flex-wrap gap-x-5 shadow-[inset_0_-1px_var(--color-line)]">
      {tabs.map((tab) => (
        <Link
          key={tab.href}
          href={tab.href}
          aria-current={tab === current ? "page" : undefined}
          className="flex items-center gap-1.5 border-b-2 border-transparent py-2 font-medium whitespace-nowrap text-muted -outline-offset-2 hover:text-ink aria-[current]:border-accent aria-[current]:text-ink"
        >
          {tab.label}
          {tab.count !== undefined && <Badge>{formatCount(tab.count)}</Badge>}
        </Link>
      ))}
    </nav>
  );
}
