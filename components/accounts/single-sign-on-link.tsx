import type { ReactNode } from "react";
import { buttonClass } from "@/components/ui/button";
import { withQuery } from "@/lib/search-params";
import { settings } from "@/lib/settings";

export function SingleSignOnLink({ next }: { next: string }): ReactNode {
  const { AUTH_OIDC_ISSUER, AUTH_OIDC_NAME } = settings();
  if (!AUTH_OIDC_ISSUER) return null;
  return (
    <a href={withQuery("/login/sso", { next })} className={buttonClass()}>
      Continue with {AUTH_OIDC_NAME}
    </a>
  );
}
