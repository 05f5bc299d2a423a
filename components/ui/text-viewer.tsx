"use client";

import { Download, WrapText } from "lucide-react";
import { type ReactNode, useMemo, useState, useTransition } from "react";
import { formatExact } from "@/lib/format";
import { Button, DownloadLink } from "./button";
import { CopyButton } from "./copy-button";
import { fetchText } from "./fetch-text";

/** Laying out megabytes of text at once freezes a tab. */
const STEP = 200_000;

type Props = {
  label: string;
  /** The text, or its first part. */
  text: string;
  /** Characters in the whole text. */
  totalLength?: number;
  /** Serves the whole text. */
  url?: string;
};

export function TextViewer({ label, text, totalLength = 0, url }: Props): ReactNode {
  const [fetched, setFetched] = useState<string>();
  const [limit, setLimit] = useState(STEP);
  const [wrap, setWrap] = useState(true);
  const [failed, setFailed] = useState(false);
  const [loading, startLoading] = useTransition();

  // The database counts characters, where a string's length counts an emoji twice.
  const length = useMemo(() => [...text].length, [text]);
  const isPart = length < totalLength;
  const known = (isPart && fetched) || text;
  const shown = known.slice(0, limit);
  const canFetch = isPart && url !== undefined && fetched === undefined;
  const isCut = shown.length < known.length || (isPart && fetched === undefined);

  async function showMore(): Promise<void> {
    try {
      if (canFetch) setFetched(await fetchText(url));
      setLimit(shown.length + STEP);
      setFailed(false);
    } catch {
      setFailed(true);
    }
  }

  return (
    <div className="min-w-0 overflow-hidden rounded-md border">
      <div className="flex flex-wrap items-center gap-1 border-b py-1 pr-1 pl-3">
        <span className="mr-auto text-xs text-muted">
          {isCut && `First ${formatExact(shown.length)} of `}
          {formatExact(Math.max(totalLength, length))} characters
        </span>
        <Button
          variant="ghost"
          size="sm"
          aria-pressed={wrap}
          className="aria-pressed:text-ink"
          onClick={() => setWrap(!wrap)}
        >
          <WrapText size={14} /> Wrap
        </Button>
        <CopyButton variant="ghost" size="sm" text={text} url={isPart ? url : undefined} />
        {url && (
          <DownloadLink variant="ghost" size="sm" href={url}>
            <Download size={14} /> Download
          </DownloadLink>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard. */}
      <section aria-label={label} tabIndex={0} className="max-h-[36rem] overflow-auto bg-canvas -outline-offset-2">
        <pre className={`p-3 font-mono text-xs/5 ${wrap ? "wrap-anywhere whitespace-pre-wrap" : ""}`}>{shown}</pre>
      </section>
      {(canFetch || shown.length < known.length) && (
        <div className="flex items-center gap-3 border-t p-2">
          <Button size="sm" disabled={loading} onClick={() => startLoading(showMore)}>
            Show more
          </Button>
          <span role="alert" className="text-danger">
            {failed && "The rest couldn't be loaded. Try again."}
          </span>
        </div>
      )}
    </div>
  );
}
