import type { Log } from "@/db/log/log";
import { madeFor } from "@/db/summaries/coverage";
import { processWide } from "@/lib/process-wide";

type Entry = { evidence: string; conclusion: Promise<unknown> };

/**
 * Keeps a conclusion about a log for as long as the `evidence` that it rests on, which the caller has just read,
 * stays the same. Readers share it, so it must hold nothing that is withheld from any of them.
 */
export function remember<Conclusion>(
  log: Log,
  question: string,
  evidence: unknown,
  conclude: () => Promise<Conclusion>,
): Promise<Conclusion> {
  const entries = processWide("conclusions", () => new Map<string, Entry>());
  const key = `${log.source.id} ${log.stream} ${question}`;
  const current = JSON.stringify([madeFor(log), evidence]);
  const known = entries.get(key);
  if (known?.evidence === current) return known.conclusion as Promise<Conclusion>;

  const conclusion = conclude();
  entries.set(key, { evidence: current, conclusion });
  conclusion.catch(() => entries.delete(key));
  return conclusion;
}
