import { digest } from "@/collectors/keys";
import { toRecords } from "@/collectors/pega/log-event";
import type { LogRecord } from "@/collectors/records";
import { DAY, HOUR, MINUTE } from "@/lib/time/duration";
import { Random } from "@/services/demo/generator/random";
import { type Story, slotsOf } from "./story";

/** When each task ends, after midnight. */
const ENDS = { Crawler: 1 * HOUR, Copier: 7 * HOUR, Indexer: 13 * HOUR, Purger: 19 * HOUR, Expunger: 22 * HOUR };
/** The Purger has been falling behind for this many days when the demo is made. */
const SLOW_DAYS = 6;
const RECORDS_A_CASE = 4;
const TRACE = [
  "com.pega.pegarules.pub.PRRuntimeException: The attachment could not be read from the repository",
  "\tat com.pega.platform.archival.CaseCopier.copyAttachments(CaseCopier.java:412) ~[archival.jar:?]",
  "\tat com.pega.platform.archival.CaseCopier.run(CaseCopier.java:118) ~[archival.jar:?]",
  "Caused by: java.net.SocketTimeoutException: Read timed out",
  "\tat java.base/sun.nio.ch.NioSocketImpl.timedRead(NioSocketImpl.java:288) ~[?:?]",
  "\t... 14 more",
].join("\n");

type Day = { cases: number; failed: number; leftOver: number; carriedIn: number };

function dayOf(number: number, origin: number): Day {
  const random = new Random(number);
  const slowDays = number - Math.floor(origin / DAY) + SLOW_DAYS;
  const leftAfter = (days: number): number => 300 * Math.max(0, days);
  const failed = slowDays > 0 || random.chance(0.1) ? random.integer(2, 5) : 0;
  return {
    cases: Math.round(1400 * random.noise(0.12)),
    failed,
    leftOver: leftAfter(slowDays),
    carriedIn: leftAfter(slowDays - 1),
  };
}

export const pegaStory: Story = (stretch) => [
  ...Object.entries(ENDS).flatMap(([task, end]) =>
    slotsOf(stretch, DAY, end).flatMap(({ start, number }) => tellRun(task, start, dayOf(number, stretch.origin))),
  ),
  ...slotsOf(stretch, HOUR, 30 * MINUTE).map(({ start }): LogRecord => {
    const counts = countsAt(start % DAY, dayOf(Math.floor(start / DAY), stretch.origin));
    return { type: "snapshot", key: String(start), at: new Date(start), counts };
  }),
];

function tellRun(task: string, end: number, day: Day): LogRecord[] {
  const failed = task === "Copier" ? day.failed : 0;
  const unpurged = task === "Purger" ? day.leftOver - day.carriedIn : 0;
  const copied = day.cases - (task === "Crawler" ? 0 : day.failed) - unpurged;
  const ref = digest(task, end).slice(0, 16);
  const status = failed > 0 ? "exceptions" : "ok";
  const run: LogRecord = {
    type: "job",
    ref,
    config: task,
    status,
    endedAt: new Date(end),
    copied,
    failed,
    details: {},
  };

  const caseId = (index: number): string => `Claim-C-${(Math.floor(end / DAY) % 1000) * 100 + index}`;
  const entry = (minutesEarlier: number, level: string, message: string, rest = ""): LogRecord[] => {
    const header = { stamp: "", prefix: "", line: 0, logger: `archival.Case${task}`, level, message, rest };
    return toRecords(header, `${ref}-${minutesEarlier}`, new Date(end - minutesEarlier * MINUTE));
  };
  if (task === "Crawler")
    return [run, ...entry(20, "INFO", `Sample of the batch: ${[1, 2, 3, 4, 5].map(caseId).join(", ")}`)];
  if (task !== "Copier") return [run];

  const failures = Array.from({ length: failed }, (_, index) =>
    entry(30 - index, "ERROR", `Archival-CaseCopier : ${caseId(10 + index)}`, TRACE),
  );
  const file = `archive/Claim/${new Date(end).toISOString().slice(0, 10)}.zip`;
  return [run, ...failures.flat(), ...entry(1, "INFO", `Final status for file ${file}`)];
}

function countsAt(time: number, { cases, failed, leftOver, carriedIn }: Day): Record<string, number> {
  const records = (cases - failed) * RECORDS_A_CASE;
  const backlog = (time < ENDS.Purger ? carriedIn : leftOver) * RECORDS_A_CASE;
  const counts: Record<string, number> = {
    "Pending-Purge": backlog,
    "Archive-Failed": time > ENDS.Copier || carriedIn > 0 ? failed : 0,
  };

  if (time > ENDS.Crawler && time < ENDS.Copier) counts["Archive-Ready"] = records;
  if (time > ENDS.Copier && time < ENDS.Indexer) {
    const aside = Math.round(records / 20);
    Object.assign(counts, { Archived: records - 3 * aside, "Archive-External": 2 * aside, "Archive-Shared": aside });
  }
  if (time > ENDS.Indexer && time < ENDS.Purger) counts["Pending-Purge"] = backlog + records;
  return Object.fromEntries(Object.entries(counts).filter(([, count]) => count > 0));
}
