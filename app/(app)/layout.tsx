import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/current-member";
import { signOutAction } from "@/app/(entrance)/actions";
import { UserMenu } from "@/components/accounts/user-menu";
import { DemoBanner } from "@/components/demo/demo-banner";
import { SavedViewLinks } from "@/components/saved-views/saved-view-links";
import { SearchProvider } from "@/components/search/search-provider";
import { Shell } from "@/components/shell/shell";
import { TimeZoneMenu } from "@/components/shell/time-zone-menu";
import { PageToolsProvider } from "@/components/ui/page-tools";
import { ChosenZone } from "@/components/ui/view-context";
import { listSavedViews } from "@/db/queries/saved-views";
import { listSources } from "@/db/queries/sources";
import { hasRole } from "@/lib/access";
import { removeViewAction } from "./saved-view-actions";
import { searchPages } from "./search-pages";
import { chooseTimeZoneAction } from "./time-zone-action";
import { ViewTools } from "./view-tools";

export default async function AppLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const viewer = await requireViewer();
  const [views, sources] = await Promise.all([listSavedViews(viewer), listSources(viewer)]);
  const timeZone = viewer.timeZone ?? null;
  return (
    <ChosenZone timeZone={timeZone}>
      <SearchProvider pages={searchPages(viewer)}>
        <Shell
          banner={
            sources.some(({ origin }) => origin === "demo") && <DemoBanner canManage={hasRole(viewer, "admin")} />
          }
          isAdmin={hasRole(viewer, "admin")}
          sourceKinds={sources.map(({ kind }) => kind)}
          timeZoneMenu={<TimeZoneMenu chosen={timeZone} choose={chooseTimeZoneAction} />}
          savedViews={views.length > 0 && <SavedViewLinks views={views} remove={removeViewAction} />}
          userMenu={<UserMenu member={viewer} signOut={signOutAction} />}
        >
          <PageToolsProvider tools={<ViewTools viewer={viewer} />}>{children}</PageToolsProvider>
        </Shell>
      </SearchProvider>
    </ChosenZone>
  );
}
