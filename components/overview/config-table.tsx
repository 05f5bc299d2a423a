import type { ReactNode } from "react";
import { RunStrip } from "@/components/charts/run-strip";
import { Duration, Missing } from "@/components/ui/figures";
import { Link } from "@/components/ui/link";
import { PlainTable } from "@/components/ui/plain-table";
import { Time } from "@/components/ui/time";
import type { ConfigHealth, Run } from "@/lib/attention/config-health";
import { secondsToMs } from "@/lib/format";
import { configName } from "@/lib/jobs/words";
import { paths } from "@/lib/paths";
import { ConfigStateBadge } from "./config-state";
import { type WatchActions, WatchDialog } from "./watch-dialog";

const HEADERS = [
  "Config",
  "State",
  "Last job",
  "Last clean job",
  "Next expected",
  "Recent jobs",
  { label: "Usually takes", numeric: true },
  "Rhythm",
];

type Props = { configs: ConfigHealth[]; showsSource: boolean; actions?: WatchActions };

export function ConfigTable({ configs, showsSource, actions }: Props): ReactNode {
  const hasNamesake = (config: ConfigHealth): boolean =>
    configs.some((other) => other !== config && other.source === config.source && other.config === config.config);
  return (
    <PlainTable label="Configs" headers={actions ? [...HEADERS, { label: "Settings", hidden: true }] : HEADERS}>
      {configs.map((config) => (
        <tr key={`${config.source} ${config.configId}`}>
          <td className="max-w-80 truncate">
            <Link href={paths.config(config.source, config.configId)} className="row-link">
              {configName(config.config)}
            </Link>
            {showsSource && <span className="ml-2 text-xs text-muted">{config.source}</span>}
            {hasNamesake(config) && <span className="ml-2 text-xs text-muted">{config.directory}</span>}
          </td>
          <td>
            <ConfigStateBadge state={config.state} />
          </td>
          <JobCell source={config.source} run={config.runs[0]} />
          <JobCell source={config.source} run={config.lastCleanJob} />
          <td className={config.state === "overdue" ? "font-medium text-danger" : undefined}>
            <Time value={config.nextExpectedAt} show="relative" />
          </td>
          <td>
            <RunStrip
              runs={config.runs.toReversed().map(({ id, status, seconds }) => ({
                status,
                label: `Job ${id}`,
                href: paths.job(config.source, id),
                durationMs: secondsToMs(seconds),
              }))}
            />
          </td>
          <td className="numeric">
            <Duration ms={config.usualDuration?.usual} />
          </td>
          <td className="w-full min-w-48 text-xs text-muted xl:whitespace-normal">{config.rhythm}</td>
          {actions && (
            <td className="py-0">
              <WatchDialog
                name={configName(config.config)}
                reference={{ source: config.source, configId: config.configId }}
                watch={config.watch}
                schedule={config.cadence.kind === "cron" ? config.cadence : null}
                actions={actions}
              />
            </td>
          )}
        </tr>
      ))}
    </PlainTable>
  );
}

function JobCell({ source, run }: { source: string; run: Run | null | undefined }): ReactNode {
  return (
    <td>
      {run ? (
        <Link href={paths.job(source, run.id)} className="row-link font-normal">
          {run.at ? <Time value={run.at} show="relative" /> : `Job ${run.id}`}
        </Link>
      ) : (
        <Missing />
      )}
    </td>
  );
}
