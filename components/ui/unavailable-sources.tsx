import type { ReactNode } from "react";
import type { Unavailable } from "@/db/log/open-log";
import { Notice } from "./notice";

/** Says which sources are missing from what the page shows. */
export function UnavailableSources({ sources }: { sources: Unavailable[] }): ReactNode {
  return sources.map(({ source, message }) => (
    <Notice key={source} tone="warn" title={`The source ${source} is left out, because it can't be read`}>
      {message}
    </Notice>
  ));
}
