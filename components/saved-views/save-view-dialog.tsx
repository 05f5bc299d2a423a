"use client";

import { BookmarkPlus } from "lucide-react";
import { usePathname, useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { Form, SubmitButton } from "@/components/ui/form";
import type { ActionResult } from "@/lib/action-result";
import { pathWith, withoutCursors } from "@/lib/search-params";

export function SaveViewDialog({ save }: { save: (form: FormData) => Promise<ActionResult<void>> }): ReactNode {
  const path = pathWith(usePathname(), withoutCursors(useSearchParams()));
  const trigger = (
    <span title="Save view">
      <BookmarkPlus size={14} className="text-muted" />
      <span className="sr-only">Save view</span>
    </span>
  );
  return (
    <Dialog
      title="Save this view"
      description="It appears in your sidebar, with its filters and columns."
      trigger={trigger}
    >
      <Form action={save}>
        <input type="hidden" name="path" value={path} />
        <TextField label="Name" name="name" autoComplete="off" required />
        <SubmitButton>Save</SubmitButton>
      </Form>
    </Dialog>
  );
}
