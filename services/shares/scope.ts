import * as z from "zod";
import { assertAvailable, readEachLog } from "@/db/log/open-log";
import type { Share } from "@/db/schema/shares";
import type { Member, Visitor } from "@/lib/access";
import { sourceFilter } from "@/lib/filters";
import { fieldsOf, parseInput } from "@/lib/input";
import { Problem } from "@/lib/problem";
import { pathWith } from "@/lib/search-params";
import { frozenParams } from "@/lib/shares/frozen-params";
import { paramsToStore } from "@/lib/shares/share-params";
import { readPath } from "@/lib/shares/shareable-pages";
import { resolveRange } from "@/lib/time/time-range";
import { pathSchema } from "@/lib/web/path-schema";
import { PAGE_RULES } from "./page-rules";

/** Everything that decides what a visitor gets. */
export type Scope = Pick<Share, "path" | "sources" | "job" | "includesText">;

export const scopeChoicesSchema = z.object({
  path: pathSchema.describe("The page with its filters, such as /jobs?status=failed&from=now-7d."),
  range: z.enum(["rolling", "frozen"]).default("rolling").describe("A frozen range ends when the link is made."),
  includeText: z
    .union([z.boolean(), z.stringbool()], "must be true or false")
    .default(false)
    .describe("Shows exception messages, tracebacks, DDL text and Medic output, verbatim."),
});

/** Checks the maker's choices, and ties them to the databases and the job that they name today. */
export async function planScope(maker: Member, choices: z.output<typeof scopeChoicesSchema>): Promise<Scope> {
  const { page, pathname, params: asked } = readPath(choices.path);
  const rules = PAGE_RULES[page.kind];
  const stored = paramsToStore(asked, Object.keys(rules.filters.shape));
  const filters = parseInput(rules.filters, fieldsOf(stored));
  resolveRange(filters);
  const isFrozen = choices.range === "frozen" && page.defaultFrom !== undefined;
  const params = isFrozen ? frozenParams(stored, page.defaultFrom, new Date()) : stored;

  await rules.findSubject?.(maker, page.names);
  const job = await rules.findJob?.(maker, page.names);
  const { source } = parseInput(z.object(sourceFilter), { source: page.names.source || filters.source });
  return {
    path: pathWith(pathname, params),
    sources: await identifySources(maker, source),
    job: job ?? null,
    includesText: choices.includeText,
  };
}

/** A link to all sources is to those of today: one that is added later was never shared. */
async function identifySources(maker: Member, source: string[] | undefined): Promise<Scope["sources"]> {
  const { results, unavailable } = await readEachLog(maker, { source }, async (log) => [log.source.id, log.identity]);
  assertAvailable(unavailable);
  if (results.length === 0) throw new Problem("conflict", "There is no source yet, so there is nothing to share.");
  return Object.fromEntries(results);
}

export function visitorOf({ sources, includesText }: Scope): Visitor {
  return { kind: "visitor", sourceIds: Object.keys(sources).map(Number), identities: sources, seesText: includesText };
}
