import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/current-member";
import { Page } from "@/components/ui/page";
import { Tabs } from "@/components/ui/tabs";
import { tabsFor } from "./tabs";

export default async function SettingsLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  return (
    <Page title="Settings">
      <Tabs label="Settings" tabs={tabsFor(await requireViewer())} />
      {children}
    </Page>
  );
}
