import type { Metadata } from "next";
import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { RootBoundary } from "@/components/shell/page-failure";
import { NavigationProvider } from "@/components/ui/navigation";
import { StatusIcons } from "@/components/ui/status-badge";
import { ViewProvider } from "@/components/ui/view-context";
import { BROWSER_ZONE_COOKIE } from "@/lib/time/browser-zone";
import { isKnownZone } from "@/lib/time/known-zone";
import tabIcon from "./tab-icon.svg";
import "./globals.css";

export const metadata: Metadata = {
  title: { default: "Stormlog", template: "%s · Stormlog" },
  robots: { index: false, follow: false },
};

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const browserZone = (await cookies()).get(BROWSER_ZONE_COOKIE)?.value;
  return (
    <html lang="en">
      <head>
        {/* Next's own icon.svg may not be cached, and a browser would fetch it again at every click. */}
        <link rel="icon" type="image/svg+xml" href={tabIcon.src} />
      </head>
      <body>
        <ViewProvider timeZone={isKnownZone(browserZone) ? browserZone : "UTC"} renderedAt={Date.now()}>
          <NavigationProvider>
            <RootBoundary>{children}</RootBoundary>
          </NavigationProvider>
        </ViewProvider>
        <StatusIcons />
      </body>
    </html>
  );
}
