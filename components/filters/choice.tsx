import { Check } from "lucide-react";
import type { ReactNode } from "react";

/** One row of a menu where exactly one is current. */
export function Choice(props: { current: boolean; onChoose: () => void; children: ReactNode }): ReactNode {
  return (
    <button type="button" data-closes aria-pressed={props.current} className="menu-item" onClick={props.onChoose}>
      <span className="mr-auto truncate">{props.children}</span>
      {props.current && <Check size={14} className="text-accent" />}
    </button>
  );
}
