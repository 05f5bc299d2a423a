import type { LogRecord } from "@/collectors/records";
import { Random } from "@/services/demo/generator/random";

/** A stretch of a system's invented history. Telling any stretch again gives the same records. */
export interface Stretch {
  /** When the demo was made. Its incidents are placed shortly before that. */
  origin: number;
  from: number;
  to: number;
}

export type Story = (stretch: Stretch) => LogRecord[];

export interface Slot {
  start: number;
  /** Counts the slots since 1970. */
  number: number;
  random: Random;
}

/** The starts of a schedule that fall in the stretch. Each has dice of its own. */
export function slotsOf({ from, to }: Stretch, every: number, offset: number): Slot[] {
  const slots: Slot[] = [];
  for (let number = Math.ceil((from - offset) / every); number * every + offset < to; number++) {
    slots.push({ start: number * every + offset, number, random: new Random(number, offset) });
  }
  return slots;
}
