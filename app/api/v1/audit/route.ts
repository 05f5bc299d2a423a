import * as z from "zod";
import { defineListEndpoint } from "@/app/api/_endpoint/list-endpoint";
import { auditFiltersSchema, listAuditEvents } from "@/db/queries/accounts/list-audit-events";

export const GET = defineListEndpoint({
  summary: "List sign-ins and changes, newest first",
  role: "admin",
  name: "audit-log",
  query: auditFiltersSchema,
  item: z.object({
    id: z.number(),
    at: z.date(),
    actor: z.string(),
    action: z.string(),
    subject: z.string(),
    details: z.record(z.string(), z.unknown()),
  }),
  list: listAuditEvents,
});
