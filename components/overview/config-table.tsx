import type { ComponentProps, ReactNode } from "react";
import { RunStrip } from "@/components/charts/run-strip";
import { Duration, Missing } from "@/components/ui/figures";
import { Link } from "@/components/ui/link";
import { PlainTable } from "@/components/ui/plain-table";
import { Time } from "@/components/ui/time";
import type { ConfigHealth, Run } from "@/lib/attention/config-health";
import { secondsToMs } from "@/lib/format";
import { configName, inSentence } from "@/lib/jobs/words";
import { paths } from "@/lib/paths";
import type { Vocabulary } from "@/lib/systems/collected-systems";
import { ConfigStateBadge } from "./config-state";
import { type WatchActions, WatchDialog } from "./watch-dialog";

function headersIn(words: Vocabulary): ComponentProps<typeof PlainTable>["headers"] {
  const job = inSentence(words.job);
  return [
    words.config,
    "State",
    `Last ${job}`,
    `Last clean ${job}`,
    "Next expected",
    `Recent ${job}s`,
    { label: "Usually takes", numeric: true },
    "Rhythm",
  ];
}

type Props = { configs: ConfigHealth[]; words: Vocabulary; showsSource: boolean; actions?: WatchActions };

export function ConfigTable({ configs, words, showsSource, actions }: Props): ReactNode {
  const hasNamesake = (config: ConfigHealth): boolean =>
    configs.some((other) => other !== config && other.source === config.source && other.config === config.config);
  const headers = headersIn(words);
  return (
    <PlainTable
      label={`${words.config}s`}
      headers={actions ? [...headers, { label: "Settings", hidden: true }] : headers}
    >
      {configs.map((config) => (
        <tr key={`${config.source} ${config.configId}`}>
          <td className="w-1/3 max-w-0 min-w-48 truncate">
            <Link href={paths.config(config.source, config.configId)} className="row-link">
              {configName(config.config)}
            </Link>
            {showsSource && <span className="ml-2 text-xs text-muted">{config.source}</span>}
            {hasNamesake(config) && <span className="ml-2 text-xs text-muted">{config.directory}</span>}
          </td>
          <td>
            <ConfigStateBadge state={config.state} />
          </td>
          <JobCell word={words.job} source={config.source} run={config.runs[0]} />
          <JobCell word={words.job} source={config.source} run={config.lastCleanJob} />
          <td className={config.state === "overdue" ? "font-medium text-danger" : undefined}>
            <Time value={config.nextExpectedAt} show="relative" />
          </td>
          <td>
            <RunStrip
              runs={config.runs.toReversed().map(({ id, status, seconds }) => ({
                status,
                label: `${words.job} ${id}`,
                href: paths.job(config.source, id),
                durationMs: secondsToMs(seconds),
              }))}
            />
          </td>
          <td className="numeric">
            <Duration ms={config.usualDuration?.usual} />
          </td>
          <td className="w-1/4 min-w-32 text-xs text-muted xl:whitespace-normal">{config.rhythm}</td>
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

function JobCell({ word, source, run }: { word: string; source: string; run: Run | null | undefined }): ReactNode {
  return (
    <td className="max-w-32">
      {run ? (
        <Link href={paths.job(source, run.id)} className="row-link font-normal">
          {run.at ? <Time value={run.at} show="relative" /> : `${word} ${run.id}`}
        </Link>
      ) : (
        <Missing />
      )}
    </td>
  );
}
