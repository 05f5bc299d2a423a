"use client";

import { ExternalLink } from "lucide-react";
import { type ReactNode, useState } from "react";
import { CopyField } from "@/components/accounts/copy-field";
import { LocalAddressNotice } from "@/components/accounts/local-address-notice";
import { buttonClass } from "@/components/ui/button";
import { CheckboxField, SelectField, TextField } from "@/components/ui/fields";
import { Form, SubmitButton } from "@/components/ui/form";
import { Time } from "@/components/ui/time";
import type { ActionResult } from "@/lib/action-result";
import { paths } from "@/lib/paths";
import { previewToken } from "@/lib/shares/preview-token";

type Created = { linkPath: string; expiresAt: Date };

export type Publishing = { create: (form: FormData) => Promise<ActionResult<Created>>; origin: string };

type Props = Publishing & { path: string; hasRange: boolean; hasSearch: boolean };

const LIFETIMES = [
  { value: "1h", label: "1 hour" },
  { value: "1d", label: "1 day" },
  { value: "7d", label: "7 days" },
  { value: "30d", label: "30 days" },
  { value: "90d", label: "90 days" },
  { value: "1y", label: "1 year" },
];

const RANGES = [
  { value: "rolling", label: "Rolling: moves on" },
  { value: "frozen", label: "Frozen: ends now" },
];

const TEXT_HINT =
  "They are shown verbatim and can quote records. Without them, a fault is named by its class and code.";
const SEARCH_HINT = "The link's search looks only at what the link shows.";

export function ShareForm({ create, origin, path, hasRange, hasSearch }: Props): ReactNode {
  const [range, setRange] = useState("rolling");
  const [includeText, setIncludeText] = useState(false);
  const [created, setCreated] = useState<Created>();
  if (created) {
    return (
      <div className="flex flex-col gap-3">
        <p role="status">
          The link works until <Time value={created.expiresAt} />. You can copy or revoke it in Settings.
        </p>
        <CopyField label="Public link" value={origin + created.linkPath} />
        <LocalAddressNotice url={origin} />
      </div>
    );
  }

  const preview = paths.share(previewToken({ path, range, includeText: String(includeText) }));
  return (
    <Form action={create} onSuccess={setCreated} result={() => null}>
      <input type="hidden" name="path" value={path} />
      <div className="grid auto-cols-fr grid-flow-col gap-3">
        <SelectField label="Expires after" name="expiresIn" options={LIFETIMES} defaultValue="7d" />
        {hasRange && (
          <SelectField
            label="Time range"
            name="range"
            options={RANGES}
            value={range}
            onChange={({ target }) => setRange(target.value)}
          />
        )}
      </div>
      <TextField label="Password (optional)" name="password" type="password" autoComplete="new-password" />
      <CheckboxField
        label="Include messages, tracebacks, DDL text and Medic output"
        name="includeText"
        hint={hasSearch ? `${TEXT_HINT} ${SEARCH_HINT}` : TEXT_HINT}
        checked={includeText}
        onChange={({ target }) => setIncludeText(target.checked)}
      />
      <LocalAddressNotice url={origin} />
      <div className="flex gap-2">
        <SubmitButton>Create link</SubmitButton>
        <a href={preview} target="_blank" rel="noreferrer" className={buttonClass()}>
          <ExternalLink size={14} className="text-muted" /> Preview
        </a>
      </div>
    </Form>
  );
}
