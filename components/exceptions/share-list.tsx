import type { ReactNode } from "react";
import { Count } from "@/components/ui/figures";
import { Link } from "@/components/ui/link";
import type { Share } from "@/lib/exceptions/shares";
import { formatExact, formatPercent } from "@/lib/format";
import { paths } from "@/lib/paths";
import { configLink, type NamedLink, tableLink } from "./exception-links";

const MOST_SHOWN = 5;
const HEADINGS = { table: "Tables", config: "Configs", version: "Versions" };

function linkOf({ dimension, source, stream, value, name }: Share): NamedLink | null {
  if (dimension === "table") return tableLink({ source, table: value });
  if (dimension === "config") return configLink({ source, stream, configId: value, config: name });
  return { text: value, href: paths[stream]({ source, version: value }) };
}

function ShareRow({ share, total }: { share: Share; total: number }): ReactNode {
  const link = linkOf(share);
  return (
    <li className="relative flex items-center gap-2 overflow-hidden rounded px-2 py-0.5">
      <span
        className="absolute inset-y-0 left-0 rounded bg-accent-soft"
        style={{ width: `${(share.count / total) * 100}%` }}
      />
      <span className="relative min-w-0 flex-1 truncate">
        {link && (
          <Link href={link.href} className="row-link" title={share.source}>
            {link.text}
          </Link>
        )}
      </span>
      <span className="relative tabular-nums">
        <Count value={share.count} />
      </span>
      <span className="relative w-11 text-right text-xs text-muted tabular-nums">
        {formatPercent(share.count / total)}
      </span>
    </li>
  );
}

/** The tables, configs and versions that a group's exceptions came from. */
export function ShareLists({ shares, total }: { shares: Share[]; total: number }): ReactNode {
  const lists = Object.entries(HEADINGS).map(([dimension, heading]) => ({
    heading,
    rows: shares.filter((share) => share.dimension === dimension),
  }));
  if (shares.length === 0) return <p className="text-muted">No table, config or version was recorded.</p>;
  return (
    <div className="flex flex-col gap-3">
      {lists
        .filter(({ rows }) => rows.length > 0)
        .map(({ heading, rows }) => (
          <div key={heading}>
            <h3 className="mb-1 flex justify-between text-xs font-medium text-muted">
              {heading}
              {rows.length > MOST_SHOWN && (
                <span className="font-normal">
                  {MOST_SHOWN} of {formatExact(rows.length)}
                </span>
              )}
            </h3>
            <ul className="flex flex-col gap-0.5">
              {rows.slice(0, MOST_SHOWN).map((share) => (
                <ShareRow key={`${share.source} ${share.stream} ${share.value}`} share={share} total={total} />
              ))}
            </ul>
          </div>
        ))}
    </div>
  );
}
