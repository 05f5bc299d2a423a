import { freezeRange } from "@/lib/time/time-range";

/** The same parameters, with a range that no longer moves: relative ends are worked out, and an open one ends now. */
export function frozenParams(params: URLSearchParams, defaultFrom: string | undefined, now: Date): URLSearchParams {
  const to = params.get("to") || undefined;
  const from = params.get("from") || (to ? undefined : defaultFrom);
  const range = freezeRange({ from, to: to ?? "now" }, now);
  const frozen = new URLSearchParams(params);
  for (const [name, value] of Object.entries(range)) {
    if (value) frozen.set(name, value);
  }
  return frozen;
}
