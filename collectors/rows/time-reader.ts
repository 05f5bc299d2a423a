import { DAY } from "@/lib/time/duration";
import { fromZoneClock } from "@/lib/time/format-time";
import { Ambiguous, quoted } from "./bad-row";
import { type DateOrder, orderShownBy, parseWrittenTime, type WrittenTime } from "./written-time";

export class UnknownDateOrder extends Ambiguous {}

export interface TimeSettings {
  timeZone: string;
  dateOrder: DateOrder | "auto";
}

type Shift = number | "changing";

/** Reads the times of one file or table, all of which must put day and month in the same order. */
export class TimeReader {
  private order: DateOrder | undefined;
  private readonly shiftsByDay = new Map<number, Shift>();

  constructor(private readonly settings: TimeSettings) {
    if (settings.dateOrder !== "auto") this.order = settings.dateOrder;
  }

  /** Takes note of the order if this date proves one, and answers whether the order is known now. */
  learnFrom(text: string): boolean {
    const shown = orderShownBy(text);
    if (shown !== "either" && shown !== null) this.order ??= shown;
    return this.order !== undefined;
  }

  read(text: string): WrittenTime | null {
    const shown = orderShownBy(text);
    if (shown === null) return parseWrittenTime(text);

    if (!this.learnFrom(text)) {
      throw new UnknownDateOrder(
        `${quoted(text)} could be day/month or month/day, and no other date settles it. ` +
          `Choose the date order in the source's settings or with --date-order, or write dates as 2026-01-31.`,
      );
    }
    if (shown !== "either" && shown !== this.order) {
      const authority = this.settings.dateOrder === "auto" ? "other dates are" : "the source's date order is";
      throw new Ambiguous(`${quoted(text)} is ${shown}, but ${authority} ${this.order}. Write dates as 2026-01-31.`);
    }
    return parseWrittenTime(text, this.order);
  }

  /** Converting takes longer than all the rest of a row, so it is done once a day, except around a change of clocks. */
  toDate({ ms, zoned }: WrittenTime): Date {
    if (zoned) return new Date(ms);
    const day = Math.floor(ms / DAY);
    const shift = this.shiftsByDay.get(day) ?? this.learnShift(day);
    return new Date(shift === "changing" ? fromZoneClock(ms, this.settings.timeZone) : ms + shift);
  }

  private learnShift(day: number): Shift {
    const shiftAt = (ms: number): number => fromZoneClock(ms, this.settings.timeZone) - ms;
    const before = shiftAt((day - 1) * DAY);
    const shift = before === shiftAt((day + 2) * DAY) ? before : "changing";
    this.shiftsByDay.set(day, shift);
    return shift;
  }
}
