"use client";

import { usePathname, useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { carriedParams, withQuery } from "@/lib/search-params";
import { SECTIONS } from "./navigation";

export function SectionLinks({ isAdmin, sourceKinds }: { isAdmin: boolean; sourceKinds: string[] }): ReactNode {
  const currentSection = `/${usePathname().split("/")[1]}`;
  const carried = carriedParams(useSearchParams());
  const sections = SECTIONS.filter(
    ({ adminOnly, kinds }) => (isAdmin || !adminOnly) && (!kinds || kinds.some((kind) => sourceKinds.includes(kind))),
  );
  return (
    <nav aria-label="Main" className="flex flex-col gap-0.5">
      {sections.map(({ label, href, icon: Icon, filtered }) => (
        <Link
          key={href}
          href={filtered ? withQuery(href, carried) : href}
          aria-current={href === currentSection ? "page" : undefined}
          className="nav-item"
        >
          <Icon />
          {label}
        </Link>
      ))}
    </nav>
  );
}
