import type { ComponentProps, ReactNode } from "react";
import { clip } from "@/lib/format";
import { SchemaChangeTable } from "./schema-change-table";

/** About what a wide screen shows. The rest of a statement stays on the server. */
const COMMAND_PART = 240;

export function SchemaChangeList({ changes, ...props }: ComponentProps<typeof SchemaChangeTable>): ReactNode {
  const clipped = changes.map((change) => ({
    ...change,
    command: change.command && clip(change.command, COMMAND_PART),
  }));
  return <SchemaChangeTable changes={clipped} {...props} />;
}
