import { Check } from "lucide-react";
import type { ReactNode } from "react";
import type { ParamChanges } from "@/lib/search-params";
import type { UrlParams } from "./use-url-params";

type Props = { current: boolean; url: UrlParams; changes: ParamChanges; children: ReactNode };

/** One row of a menu where exactly one is current. */
export function Choice({ current, url, changes, children }: Props): ReactNode {
  return (
    <button
      type="button"
      data-closes
      aria-pressed={current}
      className="menu-item"
      onPointerDown={(press) => url.anticipate(press, changes)}
      onClick={() => url.setParams(changes)}
    >
      <span className="mr-auto truncate">{children}</span>
      {current && <Check size={14} className="text-accent" />}
    </button>
  );
}
