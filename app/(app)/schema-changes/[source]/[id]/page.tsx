import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/current-member";
import { SqlText } from "@/components/changes/sql-text";
import { KnownFaultCard } from "@/components/exceptions/known-fault-card";
import { TracebackCard } from "@/components/exceptions/traceback-card";
import { Card } from "@/components/ui/card";
import { CopyButton } from "@/components/ui/copy-button";
import { guardPage } from "@/components/ui/guard-page";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { StatusBadge } from "@/components/ui/status-badge";
import { Time } from "@/components/ui/time";
import { MAX_EXAMINED_LENGTH } from "@/db/exception-index/live-occurrences";
import { openLog } from "@/db/log/open-log";
import { findSchemaChange, tracebackOfChange } from "@/db/queries/changes/find-schema-change";
import { readTextPart } from "@/db/queries/long-text";
import { diagnose } from "@/lib/exceptions/diagnosis";
import { clip } from "@/lib/format";
import { paths } from "@/lib/paths";

export const metadata = { title: "Schema change" };

/** More than a table with PostgreSQL's 1,600 columns takes. */
const SHOWN_COMMAND_LENGTH = 200_000;

export default function SchemaChangePage({ params }: PageProps<"/schema-changes/[source]/[id]">): Promise<ReactNode> {
  return guardPage("Schema change", async () => {
    const viewer = await requireViewer();
    const { source, id } = await params;
    const log = await openLog(viewer, source);
    const [{ at, table, status, command, jobId }, traceback] = await Promise.all([
      findSchemaChange(log, id),
      readTextPart(tracebackOfChange(log, id), 0, MAX_EXAMINED_LENGTH),
    ]);
    const { causes, knownFault } = diagnose({ message: null, traceback: traceback.text });
    const job = jobId && (
      <>
        , probably by{" "}
        <Link href={paths.job(source, jobId)} className="link">
          job {jobId}
        </Link>
      </>
    );

    return (
      <Page
        title={table ? `Schema change of ${table}` : "Schema change"}
        badge={<StatusBadge status={status} />}
        conclusion={
          <>
            Run <Time value={at} />
            {job}
          </>
        }
        breadcrumb={[{ label: "Schema changes", href: paths.schemaChanges() }]}
      >
        <KnownFaultCard fault={knownFault} />
        {status === "ok" && command?.match(/\badd column\b/i) && (
          <Notice>Records copied earlier have no value in a new column. Medic's Refresh Columns fills it in.</Notice>
        )}
        <Card title="Statement" actions={<CopyButton variant="ghost" size="sm" text={command ?? ""} />}>
          <pre className="rounded-md border bg-canvas p-3 wrap-anywhere whitespace-pre-wrap">
            <SqlText sql={clip(command ?? "", SHOWN_COMMAND_LENGTH)} />
          </pre>
        </Card>
        {status === "failed" && (
          <TracebackCard
            causes={causes}
            {...traceback}
            url={paths.schemaChangeTraceback(source, id)}
            permalink={paths.schemaChange(source, id)}
          />
        )}
      </Page>
    );
  });
}
