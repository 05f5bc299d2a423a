import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/current-member";
import { EventKind } from "@/components/events/event-kind";
import { Card } from "@/components/ui/card";
import { type Definition, DefinitionList } from "@/components/ui/definition-list";
import { guardPage } from "@/components/ui/guard-page";
import { Link } from "@/components/ui/link";
import { Page } from "@/components/ui/page";
import { TextViewer } from "@/components/ui/text-viewer";
import { Time } from "@/components/ui/time";
import type { EventItem } from "@/db/queries/events/event-item";
import { findEvent } from "@/db/queries/events/find-event";
import { readTextPart } from "@/db/queries/long-text";
import { paths } from "@/lib/paths";

export const metadata = { title: "Event" };

const SHOWN_AT_FIRST = 100_000;

function fieldsOf({ source, job, user, objectId, objectName, fields }: EventItem): Definition[] {
  const run = job && (
    <Link href={paths.job(source, job)} className="link">
      {job}
    </Link>
  );
  const own = { Source: source, Run: run, User: user, Object: objectName, "Object id": objectId };
  return [...Object.entries(own), ...Object.entries(fields).map(([term, value]) => [term, String(value)] as const)]
    .filter(([, value]) => value !== null)
    .map(([term, value]) => ({ term, value }));
}

export default function EventPage({ params }: PageProps<"/events/[source]/[id]">): Promise<ReactNode> {
  return guardPage("Event", async () => {
    const viewer = await requireViewer();
    const { source, id } = await params;
    const { event, text } = await findEvent(viewer, source, id);
    const part = await readTextPart(text, 0, SHOWN_AT_FIRST);

    return (
      <Page
        title={event.operation || "Event"}
        badge={<EventKind event={event} />}
        conclusion={<Time value={event.at} show="both" />}
        breadcrumb={[{ label: "Events", href: paths.events({ source }) }]}
      >
        <Card title="Details">
          <DefinitionList columns={2} items={fieldsOf(event)} />
        </Card>
        {part.totalLength > 0 && (
          <Card title="Description">
            <TextViewer label="Description" {...part} url={paths.eventText(source, id)} />
          </Card>
        )}
      </Page>
    );
  });
}
