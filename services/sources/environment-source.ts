import { and, eq } from "drizzle-orm";
import { sources } from "@/db/schema/sources";
import { store } from "@/db/store";
import { Problem } from "@/lib/problem";
import { settings } from "@/lib/settings";

const NAME = "copystorm";

/**
 * Gives the source in COPYSTORM_DATABASE_URL a row, for pins, links and summaries to refer to. The row stays when the
 * variable is unset, so that a command run without it loses nothing.
 */
export async function registerEnvironmentSource(): Promise<void> {
  if (!settings().COPYSTORM_DATABASE_URL) return;
  await store().insert(sources).values({ name: NAME, kind: "copystorm", origin: "environment" }).onConflictDoNothing();
  const registered = await store().$count(sources, and(eq(sources.name, NAME), eq(sources.origin, "environment")));
  if (registered === 0) {
    throw new Problem(
      "conflict",
      `COPYSTORM_DATABASE_URL: a source named ${NAME} was already added in Settings. Unset the variable, or remove that source first.`,
    );
  }
}
