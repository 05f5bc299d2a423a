import type { ChangeEvent, ReactNode } from "react";
import { SelectField, TextAreaField, TextField } from "@/components/ui/fields";
import type { SourceField } from "@/lib/sources/source-form";

type Props = {
  field: SourceField;
  value: string | undefined;
  /** Whether a secret is stored for it. */
  isStored: boolean;
  onChange: (value: string) => void;
};

export function SettingField({ field, value, isStored, onChange }: Props): ReactNode {
  const { name, label, help, options, multiline, secret, required } = field;
  const control = {
    name,
    label,
    hint: help,
    defaultValue: value,
    required: required && !isStored,
    onChange: (event: ChangeEvent<{ value: string }>) => onChange(event.target.value),
  };
  if (options) {
    return <SelectField {...control} options={Object.entries(options).map(([value, label]) => ({ value, label }))} />;
  }

  const text = { ...control, spellCheck: false, placeholder: isStored ? "Stored. Leave empty to keep it." : undefined };
  if (multiline) return <TextAreaField {...text} className="sm:col-span-2" />;
  // "new-password" keeps a browser from filling in the admin's own login.
  return <TextField {...text} type={secret ? "password" : "text"} autoComplete={secret ? "new-password" : "off"} />;
}
