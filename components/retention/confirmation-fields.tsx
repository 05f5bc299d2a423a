import type { ReactNode } from "react";
import { CheckboxField, TextField } from "@/components/ui/fields";

/** What stands between a form and any deletion. */
export function ConfirmationFields({ source, gentle }: { source: string; gentle?: boolean }): ReactNode {
  return (
    <>
      <CheckboxField
        label="Go gently"
        hint="Smaller batches with pauses between, for a busy database."
        name="gentle"
        defaultChecked={gentle}
      />
      <TextField
        label={
          <>
            Type the source's name, <span className="font-mono">{source}</span>, to confirm
          </>
        }
        name="confirmation"
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        required
      />
    </>
  );
}
