import * as z from "zod";
import { ROLES } from "@/lib/access";
import { emailSchema } from "@/lib/accounts/credentials";
import { defineVerb } from "@/services/verb";
import { changeUser } from "./change-user";

export const changeRole = defineVerb({
  action: "user.change-role",
  role: "admin",
  input: z.object({ email: emailSchema, role: z.enum(ROLES) }),
  run: ({ input: { email, role }, commit }) =>
    commit({ subject: email, details: { role } }, async (tx) => {
      await changeUser(tx, email, { role });
    }),
});
