import { findPolicy } from "@/db/queries/retention/policies";
import { findSource, listSources } from "@/db/queries/sources";
import type { Source } from "@/db/schema/sources";
import { store } from "@/db/store";
import { COMMAND_LINE } from "@/lib/access";
import { parseInput } from "@/lib/input";
import { Problem } from "@/lib/problem";
import { type Policy, policySchema } from "@/lib/retention/policy";

const INCLUDABLE = ["ddl", "field-history"];

export interface PurgeOptions {
  source?: string;
  olderThan?: string;
  exceptionsOlderThan?: string;
  medicOlderThan?: string;
  ddlOlderThan?: string;
  fieldHistoryOlderThan?: string;
  fieldHistoryTables?: string;
  include?: string;
  savedPolicy?: boolean;
  gentle?: boolean;
  yes?: boolean;
  json?: boolean;
}

export async function chooseSource({ source: name }: PurgeOptions): Promise<Source> {
  if (name !== undefined) return findSource(COMMAND_LINE, name);
  const sources = await listSources(COMMAND_LINE);
  const obvious = sources.length === 1 ? sources[0] : sources.find(({ origin }) => origin === "environment");
  if (obvious) return obvious;
  if (sources.length === 0)
    throw new Problem("not-found", "There is no source. Set COPYSTORM_DATABASE_URL, or add one in Settings.");
  throw new Problem("invalid", `Choose a source with --source: ${sources.map((source) => source.name).join(", ")}.`);
}

export async function choosePolicy(options: PurgeOptions, source: Source): Promise<Policy> {
  const given = policyOf(options);
  const hasAges = Object.keys(given).length > 0;
  if (options.savedPolicy && hasAges) throw new Problem("invalid", "Give ages or --saved-policy, not both.");
  if (hasAges) return given;
  if (!options.savedPolicy) throw new Problem("invalid", "Give an age, as in --older-than 90d, or use --saved-policy.");

  const { policy } = (await findPolicy(store(), source.id)) ?? {};
  if (!policy) throw new Problem("not-found", `${source.name} has no saved policy. Save one on the Retention page.`);
  return policy;
}

function policyOf(options: PurgeOptions): Policy {
  const included = options.include?.split(",").map((word) => word.trim().toLowerCase()) ?? [];
  const unknown = included.find((word) => !INCLUDABLE.includes(word));
  if (unknown !== undefined) throw new Problem("invalid", `--include: "${unknown}" is neither ddl nor field-history`);
  if (included.length > 0 && options.olderThan === undefined)
    throw new Problem("invalid", "--include needs --older-than.");

  const ageIfIncluded = (word: string): string | undefined => (included.includes(word) ? options.olderThan : undefined);
  const fields = {
    jobs: options.olderThan,
    jobsWithExceptions: options.exceptionsOlderThan,
    medic: options.medicOlderThan,
    ddl: options.ddlOlderThan ?? ageIfIncluded("ddl"),
    fieldHistory: options.fieldHistoryOlderThan ?? ageIfIncluded("field-history"),
    fieldHistoryTables: options.fieldHistoryTables,
  };
  return parseInput(
    policySchema,
    Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)),
  );
}
