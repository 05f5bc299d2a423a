import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/button";

function Step({ href, title, children }: { href?: string; title: string; children: ReactNode }): ReactNode {
  if (!href) return <Button disabled>{children}</Button>;
  return (
    <ButtonLink href={href} title={title}>
      {children}
    </ButtonLink>
  );
}

/** To the jobs of the same config on either side. */
export function JobSteps({ previous, next }: { previous?: string; next?: string }): ReactNode {
  return (
    <div className="flex *:first:rounded-r-none *:last:-ml-px *:last:rounded-l-none">
      <Step href={previous} title="The config's previous run">
        <ChevronLeft size={14} /> Previous
      </Step>
      <Step href={next} title="The config's next run">
        Next <ChevronRight size={14} />
      </Step>
    </div>
  );
}
