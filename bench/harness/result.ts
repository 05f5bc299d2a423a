import { median, quantile } from "@/lib/statistics";

export interface Result {
  name: string;
  /** The median. */
  ms?: number;
  slowestMs?: number;
  /** Rates, sizes and the like. */
  note?: string;
}

export async function timed<Value>(work: () => Promise<Value>): Promise<{ ms: number; value: Value }> {
  const start = performance.now();
  const value = await work();
  return { ms: performance.now() - start, value };
}

export function summarise(name: string, times: number[], note?: string): Result {
  return { name, ms: median(times) ?? undefined, slowestMs: quantile(times, 1) ?? undefined, note };
}

export function perSecond(count: number, ms: number, unit: string): string {
  return `${Math.round((count / ms) * 1000).toLocaleString("en")} ${unit} a second`;
}

export function printSlowestFirst(title: string, results: Result[]): void {
  console.log(`\n${title}\n${"median ms".padStart(10)}${"slowest".padStart(10)}`);
  for (const { name, ms, slowestMs, note } of results.toSorted((a, b) => (b.ms ?? 0) - (a.ms ?? 0))) {
    const figures = [ms, slowestMs].map((time) => (time?.toFixed(1) ?? "").padStart(10));
    console.log(`${figures.join("")}  ${name}${note ? `: ${note}` : ""}`);
  }
}
