import { Command } from "cmdk";
import { ArrowRight, Bug, FileCog, ListChecks, type LucideIcon, Search, Table2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useFetched } from "@/components/filters/use-fetched";
import type { SearchHit } from "@/db/queries/search";
import { paths } from "@/lib/paths";
import { withQuery } from "@/lib/search-params";

const TYPING_PAUSE_MS = 80;
const MAX_LENGTH = 500;

const KINDS: [SearchHit["kind"], string, LucideIcon][] = [
  ["job", "Jobs", ListChecks],
  ["table", "Tables", Table2],
  ["config", "Configs", FileCog],
  ["group", "Exception groups", Bug],
];

export type SearchPage = { label: string; href: string; hint?: string };

type Group = { heading: string; icon: LucideIcon; entries: SearchPage[] };

function groupsFor(q: string, pages: SearchPage[], hits: SearchHit[] | undefined): Group[] {
  const matchingPages = pages.filter(({ label, hint = "" }) =>
    `${hint} ${label}`.toLowerCase().includes(q.toLowerCase()),
  );
  const searches = [
    { label: `Search jobs for “${q}”`, href: paths.jobs({ q }) },
    { label: `Search exceptions for “${q}”`, href: paths.exceptions({ q }) },
  ];
  const groups = [
    { heading: "Pages", icon: ArrowRight, entries: matchingPages },
    ...KINDS.map(([kind, heading, icon]) => ({
      heading,
      icon,
      entries: hits?.filter((hit) => hit.kind === kind) ?? [],
    })),
    { heading: "Search", icon: Search, entries: q ? searches : [] },
  ];
  return groups.filter((group) => group.entries.length > 0);
}

type Props = { pages: SearchPage[]; text: string; onTextChange: (text: string) => void; onDone: () => void };

export function Palette({ pages, text, onTextChange, onDone }: Props): ReactNode {
  const router = useRouter();
  const q = text.trim();
  const { answer, loading, failed } = useFetched<{ items: SearchHit[] }>(
    q ? withQuery("/api/v1/search", { q }) : null,
    TYPING_PAUSE_MS,
  );
  const groups = groupsFor(q, pages, answer?.items);
  const hrefs = groups.flatMap((group) => group.entries.map((entry) => entry.href));

  // The first entry is chosen again whenever the entries change.
  const entries = hrefs.join(" ");
  const [choice, setChoice] = useState({ entries, href: hrefs[0] });
  const chosen = choice.entries === entries ? choice.href : hrefs[0];

  function go(href: string): void {
    onDone();
    router.push(href);
  }

  return (
    <Command
      label="Find"
      shouldFilter={false}
      vimBindings={false}
      loop
      value={chosen}
      onValueChange={(href) => setChoice({ entries, href })}
    >
      <Command.Input
        autoFocus
        className="palette-input"
        placeholder="Find a job id, table, config, exception or page"
        maxLength={MAX_LENGTH}
        value={text}
        onValueChange={onTextChange}
      />
      <Command.List
        label="Results"
        className="max-h-[min(26rem,60dvh)] scroll-py-2 overflow-y-auto border-t p-1.5"
        aria-busy={loading}
      >
        {groups.map(({ heading, icon: Icon, entries }) => (
          <Command.Group
            key={heading}
            heading={<p className="px-2 pt-2 pb-1 text-xs font-medium text-muted">{heading}</p>}
          >
            {entries.map(({ label, hint, href }) => (
              <Command.Item
                key={href}
                value={href}
                onSelect={() => go(href)}
                className="menu-item data-[selected=true]:bg-accent-soft"
              >
                <Icon size={14} className="text-muted" />
                <span className="truncate">{label}</span>
                <span className="ml-auto max-w-[45%] shrink-0 truncate text-xs text-muted">{hint}</span>
              </Command.Item>
            ))}
          </Command.Group>
        ))}
      </Command.List>
      <p role="status" className="border-t px-3.5 py-2 text-xs text-muted">
        {failed ? "The logs couldn't be searched just now." : "↑ ↓ to move · Enter to open · Esc to close"}
      </p>
    </Command>
  );
}
