import type { ReactNode } from "react";
import { requireAdmin } from "@/app/_server/current-member";
import { AuditTable } from "@/components/accounts/audit-table";
import { ExportLink } from "@/components/filters/export-link";
import { TextSearch } from "@/components/filters/text-search";
import { TimeRangePicker } from "@/components/filters/time-range-picker";
import { Panel } from "@/components/ui/panel";
import { auditFiltersSchema, listAuditEvents } from "@/db/queries/accounts/list-audit-events";
import { fieldsOf, parseInput } from "@/lib/input";

export const metadata = { title: "Audit log" };

export default async function AuditPage({ searchParams }: PageProps<"/settings/audit">): Promise<ReactNode> {
  const admin = await requireAdmin();
  const controls = (
    <>
      <TextSearch label="Search the audit log" />
      <TimeRangePicker />
      <ExportLink href="/api/v1/audit?format=csv" />
    </>
  );
  return (
    <Panel flush title="Audit log" description="Every sign-in and every change, newest first." actions={controls}>
      {async () => {
        const filters = parseInput(auditFiltersSchema, fieldsOf(await searchParams));
        return <AuditTable page={await listAuditEvents(admin, filters)} />;
      }}
    </Panel>
  );
}
