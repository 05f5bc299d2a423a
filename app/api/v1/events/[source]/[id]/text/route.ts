import { defineEndpoint, type Endpoint } from "@/app/api/_endpoint/endpoint";
import { textResponse } from "@/app/api/_endpoint/text-response";
import { findEvent } from "@/db/queries/events/find-event";
import { streamText } from "@/db/queries/long-text";

export const GET: Endpoint<{ source: string; id: string }> = defineEndpoint({
  summary: "Download an event's message and stack trace",
  response: "text/plain",
  async handle({ member, params }): Promise<Response> {
    const { event, text } = await findEvent(member, params.source, params.id);
    return textResponse(`event-${event.id}.txt`, await streamText(text));
  },
});
