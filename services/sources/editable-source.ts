import { findSource } from "@/db/queries/sources";
import type { Source } from "@/db/schema/sources";
import type { Member } from "@/lib/access";
import { Problem } from "@/lib/problem";

/** A source that was added in Settings, and so can be changed there. */
export async function findEditableSource(actor: Member, name: string): Promise<Source> {
  const source = await findSource(actor, name);
  if (source.origin === "environment") {
    throw new Problem("conflict", `${name} comes from COPYSTORM_DATABASE_URL. Change it there, and restart Stormlog.`);
  }
  if (source.origin === "demo") throw new Problem("conflict", `${name} is part of the demo, which goes as a whole.`);
  return source;
}
