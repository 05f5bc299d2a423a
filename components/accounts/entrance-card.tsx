import type { ReactNode } from "react";
import { Logo } from "@/components/shell/logo";

type Props = { title: string; description?: ReactNode; children?: ReactNode };

/** The frame of a page that somebody sees before they are let in. */
export function EntranceCard({ title, description, children }: Props): ReactNode {
  return (
    <div className="mx-auto flex w-full max-w-sm flex-col items-center gap-6 px-4 pt-[16dvh] pb-8">
      <Logo />
      <div className="card flex w-full flex-col gap-4 p-6">
        <div>
          <h1 className="text-lg font-semibold tracking-tight">{title}</h1>
          {description && <p className="mt-1 wrap-anywhere text-muted">{description}</p>}
        </div>
        {children}
      </div>
    </div>
  );
}
