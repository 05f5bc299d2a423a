"use client";

import type { ReactNode } from "react";
import { useRefresh } from "@/components/filters/use-refresh";
import type { Unavailable } from "@/db/log/open-log";
import { RETRY_SECONDS } from "./failure";
import { Notice } from "./notice";

/** Says which sources are missing from what the page shows, and tries again until they are back. */
export function UnavailableSources({ sources }: { sources: Unavailable[] }): ReactNode {
  useRefresh(sources.length > 0 ? RETRY_SECONDS : null);
  return sources.map(({ source, message }) => (
    <Notice key={source} tone="warn" title={`The source ${source} is left out, because it can't be read`}>
      {message}
    </Notice>
  ));
}
