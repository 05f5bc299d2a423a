"use client";

import { type ReactNode, useState } from "react";
import { TextField } from "@/components/ui/fields";
import { Form, SubmitButton } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { PlainTable } from "@/components/ui/plain-table";
import { ProgressBar } from "@/components/ui/progress-bar";
import type { ActionResult } from "@/lib/action-result";
import { formatExact } from "@/lib/format";
import { describeImport, type ImportSummary } from "@/lib/sources/import-summary";
import { type Step, upload } from "./upload";

type Props = { source: string; description: string; maxBytes: number };

export function FileImport({ source, description, maxBytes }: Props): ReactNode {
  const [step, setStep] = useState<Step | null>(null);
  const limit = `${maxBytes / 1e9} GB`;

  async function send(form: FormData): Promise<ActionResult<ImportSummary>> {
    const file = form.get("file");
    if (!(file instanceof File) || !file.name) return { ok: false, message: "Choose a file first." };
    if (file.size > maxBytes)
      return { ok: false, message: `The file is over ${limit}. Split it and import the parts.` };
    try {
      return { ok: true, data: await upload(source, file, setStep) };
    } catch (error) {
      return { ok: false, message: (error as Error).message };
    } finally {
      setStep(null);
    }
  }

  return (
    <Form action={send} result={(summary) => <Summary summary={summary} />} resetOnSuccess>
      <TextField
        type="file"
        name="file"
        label="File"
        hint={`${description} A file of up to ${limit} is imported whole or not at all.`}
        className="max-w-2xl [&_input]:h-auto [&_input]:py-1.5 [&_input]:file:mr-3 [&_input]:file:font-medium [&_input]:file:text-accent"
      />
      <SubmitButton>Import</SubmitButton>
      {step && (
        <div className="flex max-w-2xl flex-col gap-1">
          <p role="status">{step.label}…</p>
          <ProgressBar label={step.label} value={step.share} max={1} />
        </div>
      )}
    </Form>
  );
}

function Summary({ summary }: { summary: ImportSummary }): ReactNode {
  const { rejected, rejectedCount } = summary;
  return (
    <>
      <Notice tone={rejectedCount > 0 ? "warn" : "ok"} role="status">
        {describeImport(summary)}
        {rejectedCount > rejected.length && ` The first ${formatExact(rejected.length)} are listed.`}
      </Notice>
      {rejectedCount > 0 && (
        <div className="rounded-lg border [&>section]:max-h-96">
          <PlainTable label="Rejected rows" headers={[{ label: "Line", numeric: true }, "Why it was rejected"]}>
            {rejected.map(({ line, reason }) => (
              <tr key={line}>
                <td className="numeric">{line}</td>
                <td className="w-full">{reason}</td>
              </tr>
            ))}
          </PlainTable>
        </div>
      )}
    </>
  );
}
