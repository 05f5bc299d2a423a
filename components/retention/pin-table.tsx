import type { ReactNode } from "react";
import { Missing } from "@/components/ui/figures";
import { ActionButton } from "@/components/ui/form";
import { PlainTable } from "@/components/ui/plain-table";
import { Time } from "@/components/ui/time";
import type { Pin } from "@/db/schema/retention";
import type { FormAction } from "./form-action";
import { JobLink } from "./job-link";

const HEADERS = ["Job", "Started", "Pinned by", "Note", { label: "Actions", hidden: true }];

export function PinTable({ source, pins, unpin }: { source: string; pins: Pin[]; unpin: FormAction }): ReactNode {
  if (pins.length === 0)
    return <p className="px-4 py-3 text-muted">None. Pin a job on its page, and no purge deletes it.</p>;
  return (
    <PlainTable label="Pinned jobs" headers={HEADERS}>
      {pins.map(({ id, stream, ref, startedAt, pinnedBy, note }) => (
        <tr key={id}>
          <td>
            {stream === "medic" && "Medic "}
            <JobLink source={source} stream={stream} id={ref} />
          </td>
          <td>
            <Time value={startedAt} />
          </td>
          <td>{pinnedBy}</td>
          <td className="w-full min-w-32 whitespace-normal wrap-anywhere">{note ?? <Missing />}</td>
          <td>
            <ActionButton action={unpin} fields={{ id }} variant="ghost" size="sm" aria-label={`Unpin job ${ref}`}>
              Unpin
            </ActionButton>
          </td>
        </tr>
      ))}
    </PlainTable>
  );
}
