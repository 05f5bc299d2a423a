import { findPurge } from "@/db/queries/retention/purges";
import type { Purge } from "@/db/schema/retention";
import type { Source } from "@/db/schema/sources";
import { carryOn } from "@/services/purge/carry-on";
import { confirmPurge } from "@/services/purge/confirm-purge";
import { previewPurge } from "@/services/purge/preview-purge";
import type { Pace } from "@/services/purge/run/pace";
import { undoPurge } from "@/services/purge/undo/undo-purge";
import { ADMIN, addCopyStormSource, NEVER } from "@/testing/store";
import { fillHistory, readContents } from "./history";

/** A few jobs or a few dozen rows to a batch. */
export const SMALL_BATCHES: Pace = { batchBytes: 4000, restMs: () => 0 };

export async function sourceWithHistory(size?: Parameters<typeof fillHistory>[1]) {
  const added = await addCopyStormSource();
  await fillHistory(added.sql, size);
  return { ...added, before: await readContents(added.sql) };
}

export function reload({ id }: Pick<Purge, "id">) {
  return findPurge(ADMIN, id);
}

export async function preview(source: Source, policy: object = { jobs: "90d" }) {
  return reload({ id: await previewPurge(ADMIN, { source: source.name, ...policy }) });
}

export function confirm({ id, sourceName }: Purge, member = ADMIN) {
  return confirmPurge(member, { id, confirmation: sourceName });
}

export async function finish(purge: Pick<Purge, "id">, pace = SMALL_BATCHES, signal = NEVER) {
  await carryOn(purge.id, signal, pace);
  return reload(purge);
}

export async function run(planned: Purge, pace?: Pace) {
  await confirm(planned);
  return finish(planned, pace);
}

export async function purge(source: Source, policy?: object, pace?: Pace) {
  return run(await preview(source, policy), pace);
}

export async function undo(purged: Purge) {
  await undoPurge(ADMIN, { id: purged.id });
  return finish(purged);
}
