import * as z from "zod";
import { timeField } from "@/app/api/_endpoint/fields";
import { defineListEndpoint } from "@/app/api/_endpoint/list-endpoint";
import { listUsers, USER_STATES, userFiltersSchema } from "@/db/queries/accounts/list-users";
import { ROLES } from "@/lib/access";

export const GET = defineListEndpoint({
  summary: "List accounts",
  role: "admin",
  name: "users",
  query: userFiltersSchema,
  item: z.object({
    email: z.string(),
    role: z.enum(ROLES),
    state: z.enum(USER_STATES),
    createdAt: z.date(),
    lastSignInAt: timeField,
  }),
  list: listUsers,
});
