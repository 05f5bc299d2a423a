import * as z from "zod";
import { settingFields } from "@/collectors/settings";
import { SYSTEMS } from "@/collectors/systems";
import type { Source, SourceKind } from "@/db/schema/sources";
import type { SourceField, SourceForm } from "@/lib/sources/source-form";
import { COLLECTED_KINDS } from "@/lib/systems/collected-systems";
import { DEFAULT_INTERVAL_MINUTES, readableSecrets } from "@/services/collection/source-settings";
import { copyStormSettings } from "./copystorm-settings";

export const sourceKindSchema = z.enum(["copystorm", ...COLLECTED_KINDS]);

export const INTERVAL_FIELD = {
  name: "intervalMinutes",
  label: "Collect",
  initial: String(DEFAULT_INTERVAL_MINUTES),
  options: {
    1: "Every minute",
    5: "Every 5 minutes",
    15: "Every 15 minutes",
    60: "Every hour",
    360: "Every 6 hours",
    1440: "Every day",
  },
  when: { reads: ["api", "table"] },
} satisfies SourceField;

export function settingsSchemaOf(kind: SourceKind): z.ZodType<Record<string, unknown>> & { shape: z.ZodRawShape } {
  return kind === "copystorm" ? copyStormSettings : SYSTEMS[kind].settings;
}

export function fieldsOfKind(kind: SourceKind): SourceField[] {
  const fields = settingFields(settingsSchemaOf(kind));
  return kind === "copystorm" ? fields : fields.toSpliced(1, 0, INTERVAL_FIELD);
}

/** The form for a new source of that kind, or for editing one. It says which secrets are stored, never what they are. */
export function sourceForm(kind: SourceKind, source?: Source): SourceForm {
  const fields = fieldsOfKind(kind);
  const secrets = source ? readableSecrets(source) : {};
  const values = fields
    .filter(({ secret }) => !secret)
    .map(({ name, initial }) => [name, String(source?.settings[name] ?? initial)]);
  return {
    fields,
    values: Object.fromEntries(values),
    storedSecrets: fields.filter(({ name, secret }) => secret && secrets[name]).map(({ name }) => name),
  };
}
