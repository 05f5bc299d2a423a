import * as z from "zod";
import type { Source, SourceKind } from "@/db/schema/sources";
import { parseInput, textSchema } from "@/lib/input";
import { Problem } from "@/lib/problem";
import { seal } from "@/lib/sealed";
import { isShown, type SourceField } from "@/lib/sources/source-form";
import { readableSecrets } from "@/services/collection/source-settings";
import { copyStormLogins } from "./copystorm-settings";
import { fieldsOfKind, INTERVAL_FIELD, settingsSchemaOf, sourceForm } from "./source-form";

type Values = Record<string, string>;

const MAX_FIELD_LENGTH = 100_000;

/** The settings that decide who receives a secret, and who could listen. */
const DESTINATION = ["host", "port", "tls", "apiUrl", "loginUrl"];

const intervalSchema = z.object({ intervalMinutes: z.enum(Object.keys(INTERVAL_FIELD.options)).optional() });

/** A filled form as the columns of its source. A secret left empty stays as stored, unless it would go somewhere new. */
export function readForm(
  kind: SourceKind,
  form: Record<string, unknown>,
  stored?: Source,
): Pick<Source, "timeZone" | "settings" | "sealedSecrets"> {
  const fields = fieldsOfKind(kind);
  const typed = shownValues(fields, form);
  const parsed = settingsSchemaOf(kind).safeParse({ ...typed, ...(stored && keptSecrets(stored, fields, typed)) });
  // The messages name each field by its label.
  if (!parsed.success) throw new Problem("invalid", parsed.error.issues.map(({ message }) => message).join(" "));

  const values = { ...parsed.data, ...parseInput(intervalSchema, typed) } as Values;
  const pick = (secret: boolean): Values =>
    Object.fromEntries(
      fields.flatMap(({ name, ...field }) =>
        Boolean(field.secret) === secret && values[name] ? [[name, values[name]]] : [],
      ),
    );
  const secrets = { ...pick(true), ...(kind === "copystorm" && copyStormLogins(values)) };
  return {
    timeZone: (kind === "copystorm" && values.timeZone) || "UTC",
    settings: pick(false),
    sealedSecrets: Object.keys(secrets).length > 0 ? seal(secrets) : null,
  };
}

/** Each field that the form shows, with its default where it was left empty. */
function shownValues(fields: SourceField[], form: Record<string, unknown>): Values {
  const shape = fields.map(({ name, initial }) => [name, textSchema(MAX_FIELD_LENGTH).default(initial)] as const);
  const values = parseInput(z.object(Object.fromEntries(shape)), form);
  return Object.fromEntries(
    fields.filter((field) => isShown(field, values)).map(({ name }) => [name, values[name] ?? ""]),
  );
}

function keptSecrets(stored: Source, fields: SourceField[], typed: Values): Values {
  const secrets = readableSecrets(stored);
  const kept = fields.filter(
    ({ name, secret }) => secret && typed[name] === "" && secrets[name] && !isOrphaned(name, typed),
  );

  const before = sourceForm(stored.kind, stored).values;
  const moved = fields.find(
    ({ name }) => DESTINATION.includes(name) && name in typed && typed[name]?.trim() !== before[name],
  );
  if (moved && kept.length > 0) {
    const labels = kept.map(({ label }) => `"${label}"`).join(" and ");
    throw new Problem(
      "invalid",
      `"${moved.label}" has changed, so enter ${labels} again. A stored one is never sent anywhere new.`,
    );
  }
  return Object.fromEntries(kept.map(({ name }) => [name, secrets[name] ?? ""]));
}

/** Emptying the purge user is how its password is removed. */
function isOrphaned(secret: string, typed: Values): boolean {
  return secret === "purgePassword" && !typed.purgeUser;
}
