import { hash } from "node:crypto";
import { settingFields } from "@/collectors/settings";
import type { System } from "@/collectors/system";
import { SYSTEMS } from "@/collectors/systems";
import type { Source } from "@/db/schema/sources";
import { parseInput } from "@/lib/input";
import { isProblem, Problem } from "@/lib/problem";
import { unseal } from "@/lib/sealed";
import { MINUTE } from "@/lib/time/duration";

export const DEFAULT_INTERVAL_MINUTES = 15;

export function systemOf({ kind, name }: Source): System {
  if (kind === "copystorm") throw new Problem("invalid", `${name} is read in place, so nothing is collected for it.`);
  return SYSTEMS[kind];
}

/** With the secrets, and the system's defaults for what isn't set. */
export function settingsOfSource(source: Source): Record<string, unknown> {
  const secrets = source.sealedSecrets ? unseal(source.sealedSecrets) : {};
  return parseInput(systemOf(source).settings, { ...source.settings, ...secrets });
}

/** Empty when they were sealed with another data directory's key, so that they can be entered again. */
export function readableSecrets({ sealedSecrets }: Source): Record<string, string> {
  try {
    return sealedSecrets ? unseal(sealedSecrets) : {};
  } catch (error) {
    if (isProblem(error)) return {};
    throw error;
  }
}

export function takesOnlyFiles(source: Source): boolean {
  return (source.settings.reads ?? "files") === "files";
}

export function intervalOf(source: Source): number {
  return Number(source.settings.intervalMinutes ?? DEFAULT_INTERVAL_MINUTES) * MINUTE;
}

/** Changes when the source reads something else, or reads it differently. A new password changes nothing. */
export function settingsDigest(source: Source): string {
  const settings = settingsOfSource(source);
  const values = settingFields(systemOf(source).settings).map(({ name, secret }) => {
    if (!secret) return settings[name];
    const address = name.endsWith("Url") ? URL.parse(String(settings[name])) : null;
    return address && address.host + address.pathname;
  });
  return hash("sha256", JSON.stringify(values));
}
