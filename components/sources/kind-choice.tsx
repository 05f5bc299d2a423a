import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { wordsFor } from "@/lib/jobs/words";
import type { SourceItem } from "@/lib/sources/source-item";

const CHOICES: { kind: SourceItem["kind"]; reads: string }[] = [
  { kind: "copystorm", reads: "Its logging tables and Medic's, in PostgreSQL" },
  { kind: "salesforce-bulk", reads: "Bulk API 1.0 and 2.0, or status files" },
  { kind: "scribe", reads: "Its API, or a scribe_logs table or export" },
  { kind: "pega", reads: "The archival tables, their exports, or PegaRULES.log" },
  { kind: "foresight", reads: "The event table, or its export" },
];

export function KindChoice(): ReactNode {
  return (
    <ul className="flex flex-col gap-2">
      {CHOICES.map(({ kind, reads }) => (
        <li key={kind}>
          <Link href={`?add=${kind}`} className="flex items-center gap-3 rounded-lg border px-3 py-2 hover:bg-subtle">
            <span className="min-w-0 flex-1">
              <span className="block font-medium">{wordsFor([kind]).system}</span>
              <span className="text-muted">{reads}</span>
            </span>
            <ChevronRight className="text-muted" />
          </Link>
        </li>
      ))}
    </ul>
  );
}
