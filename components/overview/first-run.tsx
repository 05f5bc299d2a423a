import { Database } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Page } from "@/components/ui/page";
import { paths } from "@/lib/paths";

export function FirstRun({ isAdmin }: { isAdmin: boolean }): ReactNode {
  const action = (
    <ButtonLink href={paths.settings("sources")} variant="primary">
      Add a source
    </ButtonLink>
  );
  return (
    <Page title="Overview">
      <Card>
        <EmptyState title="Stormlog has no source yet" icon={<Database />} action={isAdmin && action}>
          {isAdmin
            ? "Connect the PostgreSQL database that CopyStorm writes to, or look around the demo first. A read-only login is enough."
            : "Ask an admin to connect the database that CopyStorm writes to."}
        </EmptyState>
      </Card>
    </Page>
  );
}
