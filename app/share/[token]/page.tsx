import { headers } from "next/headers";
import { after } from "next/server";
import type { ReactNode } from "react";
import { DemoBanner } from "@/components/demo/demo-banner";
import { ShareBar } from "@/components/shares/share-bar";
import { ShareRefresh } from "@/components/shares/share-refresh";
import { UnlockForm } from "@/components/shares/unlock-form";
import { guardPage } from "@/components/ui/guard-page";
import { VisitorView } from "@/components/ui/view-context";
import { listSources } from "@/db/queries/sources";
import { paths } from "@/lib/paths";
import { describeFilters } from "@/lib/shares/describe-filters";
import { arrangementOf } from "@/lib/shares/share-params";
import { titleOf } from "@/lib/shares/shareable-pages";
import { REQUESTED_PATH_HEADER } from "@/lib/web/addresses";
import { countView } from "@/services/shares/open-share";
import { unlockShareAction } from "./actions";
import { sharedView } from "./shared-view";
import { openVisit } from "./visit";

export const metadata = { title: "Shared view" };

/** The router marks what it fetches for an open page: a refresh, a sort or the next rows. */
async function isNewView(): Promise<boolean> {
  return !(await headers()).get(REQUESTED_PATH_HEADER)?.includes("_rsc");
}

export default async function SharePage({ params, searchParams }: PageProps<"/share/[token]">): Promise<ReactNode> {
  const { token } = await params;
  const content = await guardPage("Shared view", async () => {
    const visit = await openVisit(token);
    if (!visit) return <UnlockForm token={token} unlock={unlockShareAction} />;

    const { share, page, visitor } = visit;
    if (share && (await isNewView())) after(() => countView(share.id));
    const asked = await searchParams;
    const isInvented = (await listSources(visitor)).some(({ origin }) => origin === "demo");
    return (
      <VisitorView arrangement={arrangementOf(visit.params)}>
        <ShareBar filters={describeFilters(page, visit.params)} expiresAt={share?.expiresAt} />
        {isInvented && <DemoBanner />}
        {await guardPage(titleOf(page), () => sharedView(visit, asked, `${paths.share(token)}/text`))}
      </VisitorView>
    );
  });
  return (
    <main>
      {content}
      <ShareRefresh />
    </main>
  );
}
