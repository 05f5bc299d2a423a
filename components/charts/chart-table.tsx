import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { PlainTable } from "@/components/ui/plain-table";
import { useView } from "@/components/ui/view-context";
import { formatInstant } from "@/lib/time/format-time";
import { type Chart, describeWhen, UNIT_FORMATS } from "./chart-data";

function MaybeLink({ href, children }: { href?: string; children: string }): ReactNode {
  if (!href) return children;
  return (
    <Link href={href} className="link">
      {children}
    </Link>
  );
}

/** The figures behind a chart. */
export function ChartTable({ chart }: { chart: Chart }): ReactNode {
  const { timeZone } = useView();
  const { label, series, points, markers = [], unit } = chart;
  const hasOutliers = points.some((point) => point.outlier);
  const headers = ["Time", ...series.map(({ label }) => ({ label, numeric: true })), ...(hasOutliers ? ["Note"] : [])];
  return (
    <div className="mt-2 rounded-lg border *:max-h-72">
      <PlainTable label={`${label}: figures`} headers={headers}>
        {points.map((point) => (
          <tr key={`${point.time} ${point.href}`}>
            <th scope="row">
              <MaybeLink href={point.href}>{describeWhen(point, timeZone)}</MaybeLink>
            </th>
            {series.map(({ key }) => (
              <td key={key} className="numeric">
                {UNIT_FORMATS[unit].exact(point.values[key])}
              </td>
            ))}
            {hasOutliers && <td>{point.outlier}</td>}
          </tr>
        ))}
      </PlainTable>
      {markers.length > 0 && (
        <PlainTable label={`${label}: events`} headers={["Time", "Event"]}>
          {markers.map((marker) => (
            <tr key={`${marker.time} ${marker.label}`}>
              <th scope="row">{formatInstant(marker.time, timeZone)}</th>
              <td className="grow-cell">
                <MaybeLink href={marker.href}>{marker.label}</MaybeLink>
              </td>
            </tr>
          ))}
        </PlainTable>
      )}
    </div>
  );
}
