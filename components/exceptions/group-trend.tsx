import type { ReactNode } from "react";
import { TimeSeriesChart } from "@/components/charts/time-series-chart";
import { Card } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Time } from "@/components/ui/time";
import type { Group } from "@/db/queries/exceptions/find-group";
import type { GroupChanges } from "@/db/queries/exceptions/group-changes";
import { formatDuration, plural } from "@/lib/format";

const SERIES = [{ key: "count", label: "Exceptions" }];
const CHART_HEIGHT = 150;

export function GroupTally({ group: { count, firstSeen, lastSeen } }: { group: Group }): ReactNode {
  if (count === 0) return "No occurrence matches the filters.";
  return (
    <>
      <b className="font-medium text-ink">{plural(count, "occurrence")}</b> · last seen{" "}
      <Time value={lastSeen} show="relative" /> · first seen <Time value={firstSeen} show="relative" />
    </>
  );
}

export function GroupTrend({ group: { periods, trend }, changes }: { group: Group; changes: GroupChanges }): ReactNode {
  const points = periods.map(({ from, to }, index) => ({
    time: from.getTime(),
    end: to.getTime(),
    values: { count: trend[index] ?? 0 },
  }));
  return (
    <Card>
      <TimeSeriesChart
        label="Exceptions"
        unit="count"
        kind="bar"
        series={SERIES}
        points={points}
        markers={changes.markers}
        height={CHART_HEIGHT}
      />
    </Card>
  );
}

export function GroupSuspects({
  group: { beganAt },
  changes: { suspects },
}: {
  group: Group;
  changes: GroupChanges;
}): ReactNode {
  if (!beganAt || suspects.length === 0) return null;
  return (
    <Card title="Just before it began">
      <ul className="flex flex-col gap-1">
        {suspects.map(({ time, label, href }) => (
          <li key={href} className="flex justify-between gap-3">
            <Link href={href} className="link">
              {label}
            </Link>
            <span className="whitespace-nowrap text-muted">{formatDuration(beganAt.getTime() - time)} earlier</span>
          </li>
        ))}
      </ul>
    </Card>
  );
}
