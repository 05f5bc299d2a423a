import type { ReactNode } from "react";
import { requireAdmin } from "@/app/_server/current-member";
import { ChannelDialog } from "@/components/alerts/channel-dialog";
import { ChannelList } from "@/components/alerts/channel-list";
import { DeliveryTable } from "@/components/alerts/delivery-table";
import { ExportLink } from "@/components/filters/export-link";
import { Panel } from "@/components/ui/panel";
import { listChannels } from "@/db/queries/alerts/channels";
import { deliveryFiltersSchema, listDeliveries } from "@/db/queries/alerts/deliveries";
import { fieldsOf, parseInput } from "@/lib/input";
import { settings } from "@/lib/settings";
import { removeChannelAction, retryDeliveryAction, saveChannelAction, sendTestAction } from "./actions";

export const metadata = { title: "Alerts" };

const ACTIONS = { save: saveChannelAction, remove: removeChannelAction, test: sendTestAction };

export default async function AlertsPage({ searchParams }: PageProps<"/settings/alerts">): Promise<ReactNode> {
  const admin = await requireAdmin();
  const zone = settings().STORMLOG_TIME_ZONE;
  const addButtons = (["email", "slack", "webhook"] as const).map((kind) => (
    <ChannelDialog key={kind} kind={kind} zone={zone} save={ACTIONS.save} />
  ));
  return (
    <>
      <Panel
        title="Channels"
        description="Each gets one message when a problem starts, and one when it ends."
        actions={addButtons}
        flush
      >
        {async () => <ChannelList channels={await listChannels(admin)} zone={zone} actions={ACTIONS} />}
      </Panel>
      <Panel title="Deliveries" actions={<ExportLink href="/api/v1/alert-deliveries?format=csv" />} flush>
        {async () => {
          const filters = parseInput(deliveryFiltersSchema, fieldsOf(await searchParams));
          return <DeliveryTable page={await listDeliveries(admin, filters)} retry={retryDeliveryAction} />;
        }}
      </Panel>
    </>
  );
}
