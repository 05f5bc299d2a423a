import type { ReactNode } from "react";
import { explain } from "@/app/_server/explain";
import { requestSignal } from "@/app/_server/request-signal";
import { FieldChangeTable } from "@/components/changes/field-change-table";
import { RecordTimeline } from "@/components/changes/record-timeline";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { UnavailableSources } from "@/components/ui/unavailable-sources";
import { fieldChangeFiltersSchema, listFieldChanges } from "@/db/queries/changes/list-field-changes";
import type { Member } from "@/lib/access";
import { markDifference } from "@/lib/changes/value-difference";
import { fieldsOf, parseInput } from "@/lib/input";

const NOTHING_FOUND = (
  <EmptyState title="No field changes found">
    Widen the search. CopyStorm logs changes only for tables that have field history turned on.
  </EmptyState>
);

/** A bad id is reported here, below the form, so that it can be corrected. */
export async function FieldHistoryResults({
  admin,
  params,
}: {
  admin: Member;
  params: URLSearchParams;
}): Promise<ReactNode> {
  try {
    const filters = parseInput(fieldChangeFiltersSchema, fieldsOf(params));
    const { items, nextCursor, unavailable } = await listFieldChanges(admin, filters, requestSignal());
    const changes = items.map(({ oldValue, newValue, ...change }) => ({
      ...change,
      values: markDifference(oldValue, newValue),
    }));
    return (
      <>
        <UnavailableSources sources={unavailable} />
        {filters.record && changes.length > 0 ? (
          <RecordTimeline changes={changes} nextCursor={nextCursor} />
        ) : (
          <Card flush>
            <FieldChangeTable changes={changes} nextCursor={nextCursor} empty={NOTHING_FOUND} />
          </Card>
        )}
      </>
    );
  } catch (error) {
    return (
      <Notice tone="danger" role="alert">
        {explain(error).message}
      </Notice>
    );
  }
}
