import { eq } from "drizzle-orm";
import { shares } from "@/db/schema/shares";
import { store } from "@/db/store";
import { assertRole, type Member } from "@/lib/access";
import { paths } from "@/lib/paths";
import { Problem } from "@/lib/problem";
import { unseal } from "@/lib/sealed";

/** Apart from the list, so that no export or page holds every link's token. */
export async function readLinkPath(member: Member, id: number): Promise<string> {
  assertRole(member, "admin");
  const [share] = await store().select({ sealedToken: shares.sealedToken }).from(shares).where(eq(shares.id, id));
  if (!share) throw new Problem("not-found", "There is no such share link.");
  return paths.share(unseal(share.sealedToken).token ?? "");
}
