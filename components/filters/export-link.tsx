"use client";

import { Download } from "lucide-react";
import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { DownloadLink } from "@/components/ui/button";
import { useView } from "@/components/ui/view-context";
import { withParams } from "@/lib/search-params";

/** Downloads the whole filtered set. The page's filters are added, unless `href` sets the same ones. */
export function ExportLink({ href, children = "Export CSV" }: { href: string; children?: ReactNode }): ReactNode {
  const pageParams = useSearchParams();
  if (useView().visitor) return null;

  const [path, query] = href.split("?");
  const own = new URLSearchParams(query);
  const fixed = Object.fromEntries([...own.keys()].map((name) => [name, own.getAll(name)]));
  return (
    <DownloadLink href={`${path}${withParams(pageParams, { limit: null, columns: null, ...fixed })}`}>
      <Download size={14} className="text-muted" /> {children}
    </DownloadLink>
  );
}
