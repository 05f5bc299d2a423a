import { headers } from "next/headers";
import type { ReactNode } from "react";
import { SaveViewDialog } from "@/components/saved-views/save-view-dialog";
import { ShareDialog } from "@/components/shares/share-dialog";
import { hasRole, type Member } from "@/lib/access";
import { publicOrigin } from "@/lib/web/addresses";
import { saveViewAction } from "./saved-view-actions";
import { createShareAction } from "./settings/shares/actions";

export async function ViewTools({ viewer }: { viewer: Member }): Promise<ReactNode> {
  return (
    <>
      <SaveViewDialog save={saveViewAction} />
      <ShareDialog
        origin={publicOrigin(await headers())}
        create={hasRole(viewer, "admin") ? createShareAction : undefined}
      />
    </>
  );
}
