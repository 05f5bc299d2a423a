import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import type { JobItem } from "@/db/queries/jobs/job-item";
import { formatCount, formatSeconds } from "@/lib/format";
import type { TableShift } from "@/lib/jobs/table-shifts";
import { ranToTheEnd, type UsualRun } from "@/lib/jobs/usual-run";
import { paths } from "@/lib/paths";

function verdict(job: JobItem, usual: UsualRun): string {
  if (job.seconds === null || usual.seconds === null) return "There is no duration to compare";
  const gap = formatSeconds(Math.abs(job.seconds - usual.seconds));
  if (usual.pace === "slower") return `${gap} longer than usual`;
  if (usual.pace === "faster") return `${gap} shorter than usual`;
  return ranToTheEnd(job)
    ? "Its duration is within the usual range"
    : "It was still within the usual range when last active";
}

function because({ reason, now, usual, extraSeconds }: TableShift): string {
  const volume = `${formatCount(now?.read)} records read, usually ${formatCount(Math.round(usual?.read ?? 0))}`;
  const slower = extraSeconds > 0;
  return {
    volume: `${slower ? "A bigger" : "A smaller"} batch: ${volume}`,
    rate: `${slower ? "Slower" : "Faster"} for each record: ${volume}`,
    new: "Usually has nothing to copy",
    quiet: "Not copied this time",
    unknown: `Usually takes ${formatSeconds(usual?.seconds)}`,
  }[reason];
}

function Shift({ source, shift, largest }: { source: string; shift: TableShift; largest: number }): ReactNode {
  const size = Math.abs(shift.extraSeconds);
  const slower = shift.extraSeconds > 0;
  return (
    <li>
      <div className="flex justify-between gap-3">
        <Link href={paths.table(source, shift.name)} className="row-link truncate">
          {shift.name || "Unnamed"}
        </Link>
        <span className="numeric font-medium whitespace-nowrap">{`${slower ? "+" : "−"}${formatSeconds(size)}`}</span>
      </div>
      <div
        className={`my-1 h-1 rounded-full ${slower ? "bg-mark-warn" : "bg-mark-ok"}`}
        style={{ width: `${(size / largest) * 100}%` }}
      />
      <p className="text-xs text-muted">{because(shift)}</p>
    </li>
  );
}

export function PaceExplanation({
  job,
  usual,
  shifts,
}: {
  job: JobItem;
  usual: UsualRun;
  shifts: TableShift[];
}): ReactNode {
  const byVolume = shifts.length > 0 && shifts.every((shift) => shift.reason === "volume");
  const largest = Math.abs(shifts[0]?.extraSeconds ?? 1);
  return (
    <div className="flex flex-col gap-3">
      <Notice tone={usual.pace === "slower" && !byVolume ? "warn" : "neutral"} title={verdict(job, usual)}>
        {byVolume && `It had ${usual.pace === "slower" ? "more" : "less"} to copy, at about the usual rate. `}
        Usual is the median of the {usual.runs} finished runs before it.
      </Notice>
      {shifts.length > 0 && (
        <ul aria-label="Tables that differ from usual" className="flex flex-col gap-3">
          {shifts.map((shift) => (
            <Shift key={shift.name} source={job.source} shift={shift} largest={largest} />
          ))}
        </ul>
      )}
    </div>
  );
}
