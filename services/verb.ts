import type * as z from "zod";
import type { Executor, Transaction } from "@/db/connection";
import { auditEvents } from "@/db/schema/audit";
import { store } from "@/db/store";
import { assertRole, type Member, type Role } from "@/lib/access";
import { parseInput } from "@/lib/input";

/** What was changed. Viewers of the audit log read it, so it holds no secret and no log text. */
interface AuditEntry {
  subject: string;
  details?: Record<string, unknown>;
}

interface VerbContext<Input> {
  actor: Member;
  input: Input;
  /** Makes the change and its audit row in one transaction. Slow work, such as reading a source, comes before it. */
  commit<Result>(entry: AuditEntry, change: (tx: Transaction) => Promise<Result>): Promise<Result>;
}

interface VerbDefinition<Schema extends z.ZodType, Result> {
  /** As the audit log names it, such as `source.add`. */
  action: string;
  role: Role;
  input: Schema;
  run(context: VerbContext<z.output<Schema>>): Promise<Result>;
}

export type Verb<Result> = (actor: Member, input: unknown) => Promise<Result>;

/** Every change is a verb. Server actions, the API and the command line only call them. */
export function defineVerb<Schema extends z.ZodType, Result>(verb: VerbDefinition<Schema, Result>): Verb<Result> {
  return async (actor, input) => {
    assertRole(actor, verb.role);
    return verb.run({
      actor,
      input: parseInput(verb.input, input),
      commit: (entry, change) =>
        store().transaction(async (tx) => {
          const result = await change(tx);
          await audit(tx, actor, verb.action, entry);
          return result;
        }),
    });
  };
}

/** For what happens outside a verb's own transaction: a sign-in, or the outcome of a purge. */
export async function audit(
  db: Executor,
  actor: Pick<Member, "name">,
  action: string,
  entry: AuditEntry,
): Promise<void> {
  await db.insert(auditEvents).values({ actor: actor.name, action, ...entry });
}
