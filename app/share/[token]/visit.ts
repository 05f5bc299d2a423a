import { cookies } from "next/headers";
import { currentMember } from "@/app/_server/current-member";
import type { Share } from "@/db/schema/shares";
import { hasRole, type Visitor } from "@/lib/access";
import { fieldsOf, parseInput } from "@/lib/input";
import { Problem } from "@/lib/problem";
import { choicesOfPreview } from "@/lib/shares/preview-choices";
import { readPath, type ShareablePage } from "@/lib/shares/shareable-pages";
import { findOpenShare, isUnlocked } from "@/services/shares/open-share";
import { PAGE_RULES } from "@/services/shares/page-rules";
import { planScope, type Scope, scopeChoicesSchema, visitorOf } from "@/services/shares/scope";
import { assertSameJob } from "@/services/shares/shared-job";

export const PASS_COOKIE = "stormlog.share-pass";

export interface Visit {
  visitor: Visitor;
  page: ShareablePage;
  /** The filters that the link stores. */
  params: URLSearchParams;
  /** Missing in a preview. */
  share?: Share;
}

/** The one gate of every share page and download. Null until the link's password has been given. */
export async function openVisit(token: string): Promise<Visit | null> {
  const choices = choicesOfPreview(token);
  if (choices) return visitOf(await planPreview(choices));

  const share = await findOpenShare(token);
  return isUnlocked(share, (await cookies()).get(PASS_COOKIE)?.value) ? visitOf(share, share) : null;
}

async function planPreview(choices: URLSearchParams): Promise<Scope> {
  const maker = await currentMember();
  if (!maker || !hasRole(maker, "admin")) throw new Problem("not-found", "Only an admin can open a preview.");
  return planScope(maker, parseInput(scopeChoicesSchema, fieldsOf(choices)));
}

async function visitOf(scope: Scope, share?: Share): Promise<Visit> {
  const { page, params } = readPath(scope.path);
  const visitor = visitorOf(scope);
  const { findJob } = PAGE_RULES[page.kind];
  if (share?.job && findJob) await assertSameJob(share.id, share.job, await findJob(visitor, page.names));
  return { visitor, page, params, share };
}
