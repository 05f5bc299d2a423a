import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { JobRecord } from "@/collectors/records";
import { type Source, sources } from "@/db/schema/sources";
import { store } from "@/db/store";
import type { CollectedKind } from "@/lib/systems/collected-systems";
import { importFile } from "@/services/collection/import-file";
import { ADMIN, NEVER } from "./store";

export async function addCollectedSource(kind: CollectedKind, name: string, settings = {}) {
  const [source] = await store().insert(sources).values({ name, kind, origin: "settings", settings }).returning();
  return source;
}

export function jobRecord(ref: string, more: Partial<JobRecord> = {}): JobRecord {
  return { type: "job", ref, config: "c", status: "ok", details: {}, ...more };
}

export async function importText(source: Source, text: string, savedAt?: Date) {
  const folder = await mkdtemp(path.join(tmpdir(), "stormlog-import-"));
  const file = { path: path.join(folder, "upload"), name: "export.csv", size: text.length, savedAt, signal: NEVER };
  await writeFile(file.path, text);
  return importFile(ADMIN, source, file).finally(() => rm(folder, { recursive: true }));
}
