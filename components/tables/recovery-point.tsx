import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Time } from "@/components/ui/time";
import type { TableItem } from "@/db/queries/tables/table-items";
import { plural } from "@/lib/format";
import { paths } from "@/lib/paths";
import { STATE_LOOKS } from "./table-state-badge";

function JobLink({ source, job }: { source: string; job: string }): ReactNode {
  return (
    <Link href={paths.job(source, job)} className="link underline">
      job {job}
    </Link>
  );
}

export function RecoveryPoint({ table }: { table: TableItem }): ReactNode {
  const { source, lastGoodJob, lastGoodAt, reachedAt } = table;
  if (lastGoodJob === null) return "The log holds no good copy of this table.";
  return (
    <>
      Last good copy <Time value={lastGoodAt} show="relative" />, in <JobLink source={source} job={lastGoodJob} />.
      {reachedAt && (
        <>
          {" "}
          It holds changes up to <Time value={reachedAt} />.
        </>
      )}
    </>
  );
}

export function StreakNotice({ table }: { table: TableItem }): ReactNode {
  const { source, name, state, streak, failingSince, lastFailedJob } = table;
  if (lastFailedJob === null) return null;
  const exceptions = paths.exceptions({ source, table: name, from: failingSince?.toISOString() });
  return (
    <Notice tone={STATE_LOOKS[state].tone} title={`Failed in ${plural(streak, "job")} with no good copy since`}>
      First on <Time value={failingSince} />, last in <JobLink source={source} job={lastFailedJob} />.{" "}
      {state === "unconfirmed" && "Later jobs have neither copied it nor failed on it. "}
      <Link href={exceptions} className="link underline">
        See its exceptions
      </Link>
    </Notice>
  );
}
