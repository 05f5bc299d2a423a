import { cache } from "react";
import { type Source, sources } from "@/db/schema/sources";
import { store } from "@/db/store";
import type { Reader } from "@/lib/access";
import { Problem } from "@/lib/problem";
import { settings } from "@/lib/settings";

/** Once for a page, however many panels ask. Outside a page, `cache` keeps nothing. */
const readSources = cache(async (): Promise<Source[]> => {
  const rows = await store().select().from(sources).orderBy(sources.id);
  return rows.flatMap(withEnvironment);
});

/** The sources that the reader may see, oldest first, or just the named ones. Rows hold secrets: never send one to a browser. */
export async function listSources(reader: Reader, names?: string[]): Promise<Source[]> {
  const visible = (await readSources()).filter(({ id }) => reader.kind === "member" || reader.sourceIds.includes(id));
  if (!names) return visible;

  const unknown = names.find((name) => !visible.some((source) => source.name === name));
  if (unknown !== undefined) throw new Problem("invalid", `source: there is no source named ${unknown}`);
  return visible.filter(({ name }) => names.includes(name));
}

export async function findSource(reader: Reader, name: string): Promise<Source> {
  const source = (await listSources(reader)).find((candidate) => candidate.name === name);
  if (!source) throw new Problem("not-found", `There is no source named ${name}.`);
  return source;
}

function withEnvironment(source: Source): Source[] {
  if (source.origin !== "environment") return [source];
  const { COPYSTORM_DATABASE_URL, COPYSTORM_SCHEMA, COPYSTORM_TIME_ZONE } = settings();
  return COPYSTORM_DATABASE_URL
    ? [{ ...source, timeZone: COPYSTORM_TIME_ZONE, settings: { schema: COPYSTORM_SCHEMA } }]
    : [];
}
