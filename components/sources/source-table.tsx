import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Missing } from "@/components/ui/figures";
import { Link } from "@/components/ui/link";
import { PlainTable } from "@/components/ui/plain-table";
import { Time } from "@/components/ui/time";
import { wordsFor } from "@/lib/jobs/words";
import { paths } from "@/lib/paths";
import type { SourceItem } from "@/lib/sources/source-item";
import { CollectionBadge } from "./collection-badge";

const ORIGINS = { environment: "Environment", demo: "Demo", settings: null };

export function SourceTable({ sources }: { sources: SourceItem[] }): ReactNode {
  return (
    <PlainTable label="Sources" headers={["Name", "System", "Reads", "Collection", "Last", "Next"]}>
      {sources.map(({ name, kind, origin, location, collection }) => (
        <tr key={name}>
          <td>
            <Link href={paths.settings("sources", name)} className="link mr-2 font-medium">
              {name}
            </Link>
            {ORIGINS[origin] && <Badge>{ORIGINS[origin]}</Badge>}
          </td>
          <td>{wordsFor([kind]).system}</td>
          <td>{location ?? <Missing />}</td>
          <td>
            {collection ? (
              <CollectionBadge status={collection} />
            ) : (
              <span className="text-muted">{kind === "copystorm" ? "Read live" : "None"}</span>
            )}
          </td>
          <td>
            <Time value={collection?.endedAt} show="relative" />
          </td>
          <td>
            <Time value={collection?.nextAt} show="relative" />
          </td>
        </tr>
      ))}
    </PlainTable>
  );
}
