import assert from "node:assert";
import { type Share, shares } from "@/db/schema/shares";
import { newPasswordSchema } from "@/lib/accounts/credentials";
import { hashPassword } from "@/lib/accounts/password";
import { hashToken, newToken } from "@/lib/accounts/token";
import { textSchema } from "@/lib/input";
import { paths } from "@/lib/paths";
import { seal } from "@/lib/sealed";
import { DAY, parseDuration, SECOND } from "@/lib/time/duration";
import { defineVerb } from "@/services/verb";
import { planScope, scopeChoicesSchema } from "./scope";

const MAX_LIFETIME = 365 * DAY;

export const shareInputSchema = scopeChoicesSchema.extend({
  expiresIn: textSchema(32)
    .default("7d")
    .transform((text) => parseDuration(text) ?? 0)
    .refine((ms) => ms >= SECOND && ms <= MAX_LIFETIME, "must be a span from 1s to 365d, such as 12h or 7d"),
  password: newPasswordSchema.optional().describe("Visitors must type it first."),
});

export type CreatedShare = Pick<Share, "id" | "expiresAt"> & { linkPath: string };

export const createShare = defineVerb({
  action: "share.create",
  role: "admin",
  input: shareInputSchema,
  async run({ actor, input: { expiresIn, password, ...choices }, commit }): Promise<CreatedShare> {
    const scope = await planScope(actor, choices);
    const token = newToken();
    const expiresAt = new Date(Date.now() + expiresIn);
    const secrets = {
      tokenHash: hashToken(token),
      sealedToken: seal({ token }),
      passwordHash: password ? await hashPassword(password) : null,
    };
    const details = { includesText: scope.includesText, hasPassword: password !== undefined, expiresAt };
    return commit({ subject: scope.path, details }, async (tx) => {
      const [share] = await tx
        .insert(shares)
        .values({ ...scope, ...secrets, maker: actor.name, expiresAt })
        .returning({ id: shares.id });
      assert(share);
      return { id: share.id, expiresAt, linkPath: paths.share(token) };
    });
  },
});
