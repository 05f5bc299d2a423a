import type { Schedule, Slot } from "./story";

/** Every run of the schedules up to `until`, oldest first, numbered from 1 as CopyStorm numbers its jobs. */
export function* slotsOf<Owner extends Schedule>(
  owners: Owner[],
  begins: number,
  until: number,
): Generator<Slot<Owner>> {
  const turns = owners.map((owner) => {
    const start = begins + owner.offset;
    return { owner, run: 0, start, previousStart: start - owner.every };
  });
  let id = 1;
  while (turns.length > 0) {
    const turn = turns.reduce((earliest, other) => (other.start < earliest.start ? other : earliest));
    if (turn.start > until) return;
    if (turn.owner.runsAt?.(turn.start) ?? true) {
      yield { id: id++, ...turn };
      turn.run += 1;
      turn.previousStart = turn.start;
    }
    turn.start += turn.owner.every;
  }
}

export function isFirstAfter(slot: Slot<unknown>, moment: number): boolean {
  return slot.previousStart < moment && moment <= slot.start;
}
