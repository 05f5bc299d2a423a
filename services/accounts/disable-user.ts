import * as z from "zod";
import { emailSchema } from "@/lib/accounts/credentials";
import { defineVerb } from "@/services/verb";
import { changeUser, revokeAccess } from "./change-user";

const input = z.object({ email: emailSchema });

export const disableUser = defineVerb({
  action: "user.disable",
  role: "admin",
  input,
  run: ({ input: { email }, commit }) =>
    commit({ subject: email }, async (tx) => {
      const user = await changeUser(tx, email, { disabledAt: new Date() });
      await revokeAccess(tx, user.id);
    }),
});

/** The password works again; sign-ins and tokens from before stay ended. */
export const enableUser = defineVerb({
  action: "user.enable",
  role: "admin",
  input,
  run: ({ input: { email }, commit }) =>
    commit({ subject: email }, async (tx) => {
      await changeUser(tx, email, { disabledAt: null });
    }),
});
