import { ChevronDown, LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { Popover } from "@/components/ui/popover";

type Props = {
  label: ReactNode;
  /** What is chosen, if anything. */
  value?: string;
  pending: boolean;
  children: ReactNode;
};

/** The button and popover that every filter shares. */
export function FilterMenu({ label, value, pending, children }: Props): ReactNode {
  const trigger = (
    <>
      {label}
      {value && <span className="max-w-44 truncate border-l pl-1.5 text-accent">{value}</span>}
      {pending ? (
        // A quick answer is not kept waiting by frames of the spinner.
        <LoaderCircle size={14} className="text-muted motion-safe:animate-[spin_1s_150ms_linear_infinite]" />
      ) : (
        <ChevronDown size={14} className="text-muted" />
      )}
    </>
  );
  return (
    <Popover trigger={trigger} className="max-w-full">
      {children}
    </Popover>
  );
}
