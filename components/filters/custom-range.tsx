import { type ReactNode, type SubmitEvent, useState } from "react";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/fields";
import { closePopoverAround } from "@/components/ui/popover";
import { useView } from "@/components/ui/view-context";
import { fromZoneClock, toZoneClock } from "@/lib/time/format-time";

const LIMITS = { min: "1901-01-01T00:00", max: "2998-12-31T23:59" };

type Props = { start: Date | null; end: Date | null; onApply: (range: { from?: string; to?: string }) => void };

export function CustomRange({ start, end, onApply }: Props): ReactNode {
  const { timeZone } = useView();
  const toField = (instant: Date | null): string =>
    instant ? new Date(toZoneClock(instant.getTime(), timeZone)).toISOString().slice(0, "2027-01-02T16:30".length) : "";
  const fromField = (text: string): string | undefined =>
    text ? new Date(fromZoneClock(Date.parse(`${text}Z`), timeZone)).toISOString() : undefined;
  const [from, setFrom] = useState(toField(start));
  const [to, setTo] = useState(toField(end));

  function apply(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    onApply({ from: fromField(from), to: fromField(to) });
    closePopoverAround(event.currentTarget);
  }

  return (
    <form onSubmit={apply} className="mt-1 flex w-60 flex-col gap-2 border-t p-2">
      <TextField
        label="From"
        type="datetime-local"
        {...LIMITS}
        value={from}
        onChange={(event) => setFrom(event.target.value)}
      />
      <TextField
        label="To"
        type="datetime-local"
        min={from || LIMITS.min}
        max={LIMITS.max}
        hint={`In ${timeZone}. Leave a side empty to keep it open.`}
        value={to}
        onChange={(event) => setTo(event.target.value)}
      />
      <Button type="submit" variant="primary">
        Apply
      </Button>
    </form>
  );
}
