import { and, eq } from "drizzle-orm";
import * as z from "zod";
import { tokensOf } from "@/db/queries/accounts/list-api-tokens";
import { apiTokens, users } from "@/db/schema/accounts";
import { store } from "@/db/store";
import { ROLES } from "@/lib/access";
import { emailSchema } from "@/lib/accounts/credentials";
import { hashToken, newToken } from "@/lib/accounts/token";
import { nameSchema, rowIdSchema } from "@/lib/input";
import { Problem } from "@/lib/problem";
import { defineVerb } from "@/services/verb";
import { lockUser } from "./change-user";

/** Lets secret scanners, and people, tell what it is. */
const PREFIX = "stormlog_";
const MAX_TOKENS_PER_USER = 1000;

export const createApiToken = defineVerb({
  action: "token.create",
  role: "viewer",
  input: z.object({ name: nameSchema, role: z.enum(ROLES), owner: emailSchema.optional() }),
  run({ actor, input: { name, role, owner = actor.name }, commit }): Promise<{ token: string }> {
    // What a token does is recorded under its owner's name, so only the operator makes one for somebody else.
    if (actor.id !== null && owner !== actor.name) throw new Problem("forbidden", "You can make only your own tokens.");

    return commit({ subject: name, details: { owner, role } }, async (tx) => {
      const user = await lockUser(tx, owner);
      if (user.disabledAt) throw new Problem("conflict", `${owner} is disabled.`);
      if (role === "admin" && user.role !== "admin") {
        throw new Problem("forbidden", `${owner} is a viewer, and a token can't do more than its owner.`);
      }
      if ((await tx.$count(apiTokens, eq(apiTokens.userId, user.id))) >= MAX_TOKENS_PER_USER) {
        throw new Problem("conflict", `An account can have ${MAX_TOKENS_PER_USER} tokens. Revoke one first.`);
      }
      const token = PREFIX + newToken();
      await tx.insert(apiTokens).values({ tokenHash: hashToken(token), userId: user.id, name, role });
      return { token };
    });
  },
});

export const revokeApiToken = defineVerb({
  action: "token.revoke",
  role: "viewer",
  input: z.object({ id: rowIdSchema }),
  async run({ actor, input: { id }, commit }): Promise<void> {
    const [token] = await store()
      .select({ name: apiTokens.name, owner: users.email })
      .from(apiTokens)
      .innerJoin(users, eq(users.id, apiTokens.userId))
      .where(and(eq(apiTokens.id, id), tokensOf(actor)));
    if (!token) throw new Problem("not-found", "There is no such token.");
    await commit({ subject: token.name, details: { owner: token.owner } }, (tx) =>
      tx.delete(apiTokens).where(eq(apiTokens.id, id)),
    );
  },
});
