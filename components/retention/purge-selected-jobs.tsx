"use client";

import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useSelectedJobs } from "@/components/jobs/job-selection";
import { Form, SubmitButton } from "@/components/ui/form";
import type { Stream } from "@/db/log/log";
import type { FormAction } from "./form-action";

/** Leads to the preview. A purge has one source, so jobs from several get a button for each. */
export function PurgeSelectedJobs({ stream, action }: { stream: Stream; action: FormAction }): ReactNode {
  const selected = useSelectedJobs();
  const sources = [...new Set(selected.map((job) => job.source))];
  return sources.map((source) => (
    <Form key={source} action={action} className="inline-flex flex-col gap-2">
      <input type="hidden" name="source" value={source} />
      <input type="hidden" name="stream" value={stream} />
      {selected.map((job) => job.source === source && <input key={job.id} type="hidden" name="job" value={job.id} />)}
      <SubmitButton variant="secondary">
        <Trash2 size={14} /> {sources.length > 1 ? `Purge from ${source}…` : "Purge…"}
      </SubmitButton>
    </Form>
  ));
}
