import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { Pager } from "@/components/data-table/pager";
import { Card } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Time } from "@/components/ui/time";
import { paths } from "@/lib/paths";
import { ChangedValue, type ShownChange } from "./changed-value";

/** The fields that one person changed at one time. */
type Edit = {
  start: number;
  source: string;
  time: Date | null;
  user: string | null;
  fields: (ShownChange & { index: number })[];
};

function editsOf(changes: ShownChange[]): Edit[] {
  const edits: Edit[] = [];
  for (const [index, change] of changes.entries()) {
    const { source, modifiedBy: user } = change;
    const time = change.modifiedAt ?? change.at;
    const last = edits.at(-1);
    const continues = last?.source === source && last.user === user && last.time?.getTime() === time?.getTime();
    if (continues) last.fields.push({ ...change, index });
    else edits.push({ start: index, source, time, user, fields: [{ ...change, index }] });
  }
  return edits;
}

function EditEntry({ edit: { source, time, user, fields } }: { edit: Edit }): ReactNode {
  return (
    <li className="relative border-l pb-4 pl-5 last:border-transparent last:pb-0">
      <span className="absolute top-1.5 -left-[4.5px] size-2 rounded-full bg-accent" />
      <p>
        <b className="font-medium">
          <Time value={time} show="both" />
        </b>
        {user && (
          <span className="text-muted">
            {" "}
            by{" "}
            <Link href={paths.fieldHistory({ source, user })} className="link font-mono text-xs">
              {user}
            </Link>
          </span>
        )}
      </p>
      <dl className="mt-1 flex flex-col gap-1">
        {fields.map(({ index, field, values }) => (
          <div key={index} className="flex flex-wrap gap-x-3">
            <dt className="w-44 wrap-anywhere text-muted">{field}</dt>
            <dd className="min-w-0 flex-1 basis-52">
              <ChangedValue as="del" value={values.old} />
              <ArrowRight size={12} className="mx-2 inline text-muted" />
              <span className="sr-only"> became </span>
              <ChangedValue as="ins" value={values.new} />
            </dd>
          </div>
        ))}
      </dl>
    </li>
  );
}

export function RecordTimeline({
  changes,
  nextCursor,
}: {
  changes: ShownChange[];
  nextCursor: string | null;
}): ReactNode {
  const [first] = changes;
  return (
    <Card title={`Timeline of ${first?.table ?? "record"} ${first?.recordId}`} flush>
      <ol aria-label="Edits, newest first" className="p-4 pl-5">
        {editsOf(changes).map((edit) => (
          <EditEntry key={edit.start} edit={edit} />
        ))}
      </ol>
      <Pager nextCursor={nextCursor} />
    </Card>
  );
}
