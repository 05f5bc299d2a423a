import path from "node:path";
import { and, eq, sql } from "drizzle-orm";
import * as z from "zod";
import { openTarget } from "@/db/purge/open-target";
import type { Target } from "@/db/purge/target";
import { findSource, listSources } from "@/db/queries/sources";
import { purges } from "@/db/schema/retention";
import type { Member } from "@/lib/access";
import { textSchema } from "@/lib/input";
import { Problem } from "@/lib/problem";
import { NO_PROGRESS, type Plan } from "@/lib/retention/purge";
import { archiveFolder } from "@/services/purge/archive/folder";
import { bytesIn, type Manifest } from "@/services/purge/archive/manifest";
import { readManifest } from "@/services/purge/archive/read-archive";
import { defineVerb } from "@/services/verb";

/**
 * Finds the source for an archive, enters its purge in the history if Stormlog's database has never heard of it, and
 * answers the purge's id. It takes a path on the server, so only the command line calls it.
 */
export const adoptArchive = defineVerb({
  action: "purge.adopt-archive",
  role: "admin",
  input: z.object({ folder: textSchema(4096), into: textSchema(64).optional() }),
  async run({ actor, input, commit }): Promise<string> {
    const folder = path.resolve(input.folder);
    const manifest = await readManifest(folder);
    const target = await (input.into ? openReplacement(actor, input.into) : findOrigin(actor, manifest));
    const { id, request, startedBy, rows, batches } = manifest;

    const source = { sourceId: target.source.id, sourceName: target.source.name };
    const place = JSON.stringify({ identity: target.identity, place: target.place });
    const plan = planOf(manifest, target);
    const progress = { ...NO_PROGRESS, batches: batches.length, deleted: rows, archiveBytes: bytesIn(batches) };
    const history = { request, startedBy, startedAt: new Date(manifest.startedAt), status: "done" as const };
    await commit({ subject: target.source.name, details: { id, folder } }, async (tx) => {
      // A backup of our database can hold the mere preview of a purge that has run since.
      await tx.delete(purges).where(and(eq(purges.id, id), eq(purges.status, "previewed")));
      await tx
        .insert(purges)
        .values({ id, ...source, ...history, plan, progress, hasArchive: folder === archiveFolder(id) })
        .onConflictDoUpdate({
          target: purges.id,
          set: { ...source, plan: sql`${purges.plan} || ${place}::text::jsonb` },
          setWhere: sql`${purges.status} <> 'running' and ${purges.undoStatus} is distinct from 'running'`,
        });
    });
    return id;
  },
});

async function findOrigin(member: Member, manifest: Manifest): Promise<Target> {
  const sources = await listSources(member);
  const namesake = sources.filter(({ name }) => name === manifest.source);
  for (const source of new Set([...namesake, ...sources])) {
    const target = await (namesake.includes(source) ? openTarget(source) : openTarget(source).catch(() => null));
    if (target?.identity === manifest.identity) return target;
  }
  throw new Problem(
    "conflict",
    `This archive was made for ${manifest.place} of the source ${manifest.source}, and no source leads there. If that database has moved to another server, name its source with --into.`,
  );
}

async function openReplacement(member: Member, name: string): Promise<Target> {
  const source = await findSource(member, name);
  if (source.kind !== "copystorm") throw new Problem("invalid", "--into: must name a CopyStorm source");
  return openTarget(source);
}

function planOf({ timeZone, rows, batches }: Manifest, { identity, place }: Target): Plan {
  const unknown = { snapshot: "", cutoffs: null, sweeps: [], kept: [], chart: [], freedBytes: 0 };
  return { ...unknown, identity, place, timeZone, rows, archiveBytes: bytesIn(batches) };
}
