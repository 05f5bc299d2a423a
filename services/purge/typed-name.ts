import * as z from "zod";
import { textSchema } from "@/lib/input";
import { Problem } from "@/lib/problem";

/** What a form sends when it sets off deletions, now or on a schedule. */
export const confirmationFields = {
  confirmation: textSchema(200).trim().default(""),
  gentle: z.union([z.boolean(), z.stringbool()]).default(false),
};

export function assertNameTyped(sourceName: string, typed: string): void {
  if (typed !== sourceName) throw new Problem("invalid", `To confirm, type the source's name: ${sourceName}`);
}
