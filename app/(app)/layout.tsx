import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/current-member";
import { signOutAction } from "@/app/(entrance)/actions";
import { UserMenu } from "@/components/accounts/user-menu";
import { DemoBanner } from "@/components/demo/demo-banner";
import { Shell } from "@/components/shell/shell";
import { hasRole } from "@/lib/access";
import { findDemoSource } from "@/services/demo/demo-source";

export default async function AppLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const [viewer, demo] = await Promise.all([requireViewer(), findDemoSource()]);
  return (
    <Shell
      banner={demo && <DemoBanner canManage={hasRole(viewer, "admin")} />}
      isAdmin={hasRole(viewer, "admin")}
      userMenu={<UserMenu member={viewer} signOut={signOutAction} />}
    >
      {children}
    </Shell>
  );
}
