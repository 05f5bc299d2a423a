import type { ReactNode } from "react";
import { LiveRefresh } from "@/components/filters/live-refresh";
import { SourcePicker } from "@/components/filters/source-picker";
import { TimeRangePicker } from "@/components/filters/time-range-picker";
import { ApiUsageCard } from "@/components/overview/api-usage";
import { AttentionList } from "@/components/overview/attention-list";
import { ConfigTable } from "@/components/overview/config-table";
import { FirstRun } from "@/components/overview/first-run";
import { Trends } from "@/components/overview/trends";
import { VerdictLine } from "@/components/overview/verdict-line";
import type { WatchActions } from "@/components/overview/watch-dialog";
import { Card } from "@/components/ui/card";
import { guardPage } from "@/components/ui/guard-page";
import { Link } from "@/components/ui/link";
import { Page } from "@/components/ui/page";
import { Panel } from "@/components/ui/panel";
import { readChangeMarkers } from "@/db/queries/changes/change-markers";
import { listSources } from "@/db/queries/sources";
import { hasRole, type Reader } from "@/lib/access";
import { plural } from "@/lib/format";
import { inSentence } from "@/lib/jobs/words";
import { paths } from "@/lib/paths";
import { resolveRange, type TimeRange } from "@/lib/time/time-range";
import { type OverviewFilters, overviewOf, readTrend, wordsOf } from "@/services/overview/overview";
import { readHealth, type SourceHealth } from "@/services/overview/source-health";

const DEFAULT_FROM = "now-30d";
const CONFIGS_AT_FIRST = 40;
const TRENDS_HEIGHT = 340;

type Props = {
  reader: Reader;
  filters: OverviewFilters;
  watchActions?: WatchActions;
  showsAllConfigs?: boolean;
};

export function OverviewView({ reader, filters, watchActions, showsAllConfigs }: Props): Promise<ReactNode> {
  return guardPage("Overview", async () => {
    const scope = { ...filters, from: filters.from ?? (filters.to ? "all" : DEFAULT_FROM) };
    const range = resolveRange(scope);
    const [sources, health] = await Promise.all([listSources(reader), readHealth(reader, filters.source)]);
    if (sources.length === 0) return <FirstRun isAdmin={hasRole(reader, "admin")} />;

    const { verdict, attention, configs, apiUsage } = overviewOf(health);
    const listed = showsAllConfigs ? configs : configs.slice(0, CONFIGS_AT_FIRST);
    const words = wordsOf(health);
    const isMember = reader.kind === "member";
    const showsSource = health.length > 1;
    const hasHistory = configs.length > 0 || health.some(({ extent }) => extent.length > 0);
    const controls = isMember && (
      <>
        <SourcePicker sources={sources.map(({ name }) => ({ name }))} />
        <LiveRefresh />
      </>
    );
    return (
      <Page title="Overview" conclusion={<VerdictLine verdict={verdict} />} actions={controls}>
        {attention.length > 0 && (
          <Card title="Needs attention" flush>
            <AttentionList findings={attention} showsSource={showsSource} />
          </Card>
        )}
        {configs.length > 0 && (
          <>
            <Card flush>
              <ConfigTable configs={listed} words={words} showsSource={showsSource} actions={watchActions} />
              {listed.length < configs.length && (
                <p className="border-t px-4 py-2 text-muted">
                  The {listed.length} most urgent of{" "}
                  <Link href={paths.overview({ ...filters, configs: "all" })} className="link">
                    all {plural(configs.length, inSentence(words.config))}
                  </Link>
                </p>
              )}
            </Card>
            {apiUsage.length > 0 && <ApiUsageCard usages={apiUsage} setBudget={watchActions?.setApiBudget} />}
          </>
        )}
        {hasHistory && (
          <>
            <div className="mt-2 flex items-center justify-between gap-4">
              <h2 className="text-base font-semibold">Trends</h2>
              {isMember && <TimeRangePicker defaultFrom={DEFAULT_FROM} />}
            </div>
            <Panel bare height={TRENDS_HEIGHT}>
              {() => trendsOf(health, range, scope)}
            </Panel>
          </>
        )}
      </Page>
    );
  });
}

async function trendsOf(health: SourceHealth[], range: TimeRange, scope: OverviewFilters): Promise<ReactNode> {
  // Across sources a marker wouldn't say whose change it was. A DDL log that can't be read is a finding already.
  const log = health.length === 1 && !health[0]?.unchecked.includes("ddl-failed") ? health[0]?.log : null;
  const [trend, markers] = await Promise.all([readTrend(health, range), log ? readChangeMarkers(log, range) : []]);
  return <Trends {...trend} words={wordsOf(health)} scope={scope} markers={markers} />;
}
