import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Page } from "@/components/ui/page";

export default function Forbidden(): ReactNode {
  return (
    <Page title="For admins only">
      <EmptyState
        title="Your account is a viewer's"
        icon={<Lock />}
        action={<ButtonLink href="/">Go to the overview</ButtonLink>}
      >
        An admin can change your role in Settings.
      </EmptyState>
    </Page>
  );
}
