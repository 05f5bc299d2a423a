/** The job ids from one to another, both included. */
export interface IdSpan {
  fromId: number;
  toId: number;
}

export const LOWEST_ID = Number.MIN_SAFE_INTEGER;
export const HIGHEST_ID = Number.MAX_SAFE_INTEGER;
export const ALL_IDS: IdSpan = { fromId: LOWEST_ID, toId: HIGHEST_ID };

const SHORT_GAP = 1000;

/** The same ids in the fewest spans, in order. */
export function mergeSpans(spans: IdSpan[]): IdSpan[] {
  const merged: IdSpan[] = [];
  for (const { fromId, toId } of spans.toSorted((a, b) => a.fromId - b.fromId)) {
    const last = merged.at(-1);
    if (last && fromId <= last.toId + 1) last.toId = Math.max(last.toId, toId);
    else merged.push({ fromId, toId });
  }
  return merged;
}

/** Spans that hold all these ids, and no others but those in short gaps between them. */
export function spansAround(ids: number[]): IdSpan[] {
  const spans: IdSpan[] = [];
  for (const id of Float64Array.from(ids).sort()) {
    const last = spans.at(-1);
    if (last && id - last.toId <= SHORT_GAP) last.toId = id;
    else spans.push({ fromId: id, toId: id });
  }
  return spans;
}

/** Every id that is in none of the spans. */
export function gapsBetween(spans: IdSpan[]): IdSpan[] {
  const gaps: IdSpan[] = [];
  let fromId = LOWEST_ID;
  for (const span of mergeSpans(spans)) {
    if (fromId < span.fromId) gaps.push({ fromId, toId: span.fromId - 1 });
    fromId = span.toId + 1;
  }
  return fromId <= HIGHEST_ID ? [...gaps, { fromId, toId: HIGHEST_ID }] : gaps;
}
