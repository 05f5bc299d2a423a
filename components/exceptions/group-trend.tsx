import type { ReactNode } from "react";
import { TimeSeriesChart } from "@/components/charts/time-series-chart";
import { Card } from "@/components/ui/card";
import { Time } from "@/components/ui/time";
import type { Group } from "@/db/queries/exceptions/find-group";
import { plural } from "@/lib/format";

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

export function GroupTrend({ group: { periods, trend } }: { group: Group }): ReactNode {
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
        height={CHART_HEIGHT}
      />
    </Card>
  );
}
