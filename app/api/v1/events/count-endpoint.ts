import * as z from "zod";
import { defineEndpoint, type Endpoint } from "@/app/api/_endpoint/endpoint";
import { countEvents } from "@/db/queries/events/count-events";
import { eventFiltersSchema } from "@/db/queries/events/event-filters";

export function defineCountEndpoint(by: "user" | "operation"): Endpoint<object> {
  return defineEndpoint({
    summary: `Count events by ${by}`,
    query: eventFiltersSchema,
    response: z.object({ items: z.array(z.object({ value: z.string(), count: z.number() })) }),
    handle: async ({ member, query }) => ({ items: await countEvents(member, query, by) }),
  });
}
