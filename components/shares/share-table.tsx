"use client";

import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { type RevokeAction, RevokeDialog } from "@/components/accounts/revoke-dialog";
import { Badge } from "@/components/ui/badge";
import { CopyButton } from "@/components/ui/copy-button";
import { fetchText } from "@/components/ui/fetch-text";
import { Count } from "@/components/ui/figures";
import { Link } from "@/components/ui/link";
import { PlainTable } from "@/components/ui/plain-table";
import { Time } from "@/components/ui/time";
import type { ShareItem } from "@/db/queries/shares/list-shares";
import { describeFilters } from "@/lib/shares/describe-filters";
import { readPath, titleOf } from "@/lib/shares/shareable-pages";
import { FilterSummary } from "./filter-summary";

const HEADERS = [
  "Scope",
  "Maker",
  { label: "Views", numeric: true },
  "Last use",
  "Expires",
  { label: "Actions", hidden: true },
];

async function fetchLink(id: number): Promise<string> {
  return JSON.parse(await fetchText(`/api/v1/shares/${id}`)).url;
}

function ShareRow({ share, revoke }: { share: ShareItem; revoke: RevokeAction }): ReactNode {
  const { page, params } = readPath(share.path);
  return (
    <tr>
      <td className="min-w-64 py-2 whitespace-normal">
        <div className="flex flex-wrap items-center gap-2">
          <Link href={share.path} className="row-link">
            {titleOf(page)}
          </Link>
          {share.includesText && <Badge tone="warn">With text</Badge>}
          {share.hasPassword && <Badge icon={<Lock />}>Password</Badge>}
        </div>
        <div className="text-xs text-muted">
          <FilterSummary filters={describeFilters(page, params)} />
        </div>
      </td>
      <td>{share.maker}</td>
      <td className="numeric">
        <Count value={share.views} />
      </td>
      <td>
        <Time value={share.lastUsedAt} show="relative" />
      </td>
      <td>
        {share.state === "open" ? (
          <Time value={share.expiresAt} />
        ) : (
          <Badge>{share.state === "expired" ? "Expired" : "Revoked"}</Badge>
        )}
      </td>
      <td>
        {share.state === "open" && (
          <div className="flex justify-end gap-1">
            <CopyButton variant="ghost" size="sm" text={() => fetchLink(share.id)}>
              Copy link
            </CopyButton>
            <RevokeDialog what="link" name={titleOf(page)} id={share.id} revoke={revoke} />
          </div>
        )}
      </td>
    </tr>
  );
}

export function ShareTable({ shares, revoke }: { shares: ShareItem[]; revoke: RevokeAction }): ReactNode {
  return (
    <PlainTable label="Share links" headers={HEADERS}>
      {shares.map((share) => (
        <ShareRow key={share.id} share={share} revoke={revoke} />
      ))}
    </PlainTable>
  );
}
