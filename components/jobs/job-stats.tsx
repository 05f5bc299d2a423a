import type { ReactNode } from "react";
import { Count, Duration } from "@/components/ui/figures";
import { Stat, Stats } from "@/components/ui/stat";
import type { JobItem } from "@/db/queries/jobs/job-item";
import { type Figure, formatCount, formatSeconds, secondsToMs } from "@/lib/format";
import type { UsualRun } from "@/lib/jobs/usual-run";
import { wordsFor } from "@/lib/jobs/words";
import { isFromStatusFile } from "@/lib/systems/bulk-load";

function CountStat({
  label,
  value,
  usual,
  warns,
}: {
  label: string;
  value: Figure;
  usual?: Figure;
  warns?: boolean;
}): ReactNode {
  return (
    <Stat
      label={label}
      tone={warns && value ? "warn" : undefined}
      hint={usual != null && `Usually ${formatCount(Math.round(usual))}`}
    >
      <Count value={value} />
    </Stat>
  );
}

export function JobStats({
  job,
  skipped,
  usual,
}: {
  job: JobItem;
  skipped: Figure;
  usual: UsualRun | null;
}): ReactNode {
  const words = wordsFor([job.system]);
  if (isFromStatusFile(job) && job.copied === null && job.failed === null) return null;
  return (
    <Stats>
      {!isFromStatusFile(job) && (
        <Stat
          label={job.endedAt || !job.seconds ? "Duration" : "Duration to last activity"}
          tone={usual?.pace === "slower" ? "warn" : undefined}
          hint={usual?.seconds != null && `Usually ${formatSeconds(usual.seconds)}`}
        >
          <Duration ms={secondsToMs(job.seconds)} />
        </Stat>
      )}
      {words.copied && <CountStat label={words.copied} value={job.copied} usual={usual?.copied} />}
      {words.failed && <CountStat label={words.failed} value={job.failed} usual={usual?.failed} warns />}
      {job.system === "copystorm" && (
        <>
          <Stat label="Skipped" hint={skipped ? "Already up to date" : undefined}>
            <Count value={skipped} />
          </Stat>
          <CountStat label="Deleted" value={job.deleted} usual={usual?.deleted} />
          <CountStat label="API calls" value={job.apiCalls} usual={usual?.apiCalls} />
        </>
      )}
      {/* Where failed records make the status, "Exceptions 0" would seem to deny it. */}
      {(!words.failed || Boolean(job.exceptionCount)) && (
        <CountStat label="Exceptions" value={job.exceptionCount} usual={usual?.exceptionCount} warns />
      )}
    </Stats>
  );
}
