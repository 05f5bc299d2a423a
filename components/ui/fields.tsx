import { clsx } from "clsx";
import { type ComponentProps, type ReactNode, useId } from "react";

type Labelled = { label: ReactNode; hint?: ReactNode; className?: string };
type ControlProps = { id: string; className: string; "aria-describedby"?: string };

function Field({
  label,
  hint,
  className,
  control,
}: Labelled & { control: (props: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  const hintId = hint ? `${id}-hint` : undefined;
  return (
    <div className={clsx("flex min-w-0 flex-col gap-1", className)}>
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      {control({ id, className: "field w-full", "aria-describedby": hintId })}
      {hint && (
        <p id={hintId} className="text-xs text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}

export function TextField({ label, hint, className, ...input }: Labelled & ComponentProps<"input">): ReactNode {
  return <Field {...{ label, hint, className }} control={(props) => <input {...props} {...input} />} />;
}

export function TextAreaField({ label, hint, className, ...area }: Labelled & ComponentProps<"textarea">): ReactNode {
  return <Field {...{ label, hint, className }} control={(props) => <textarea rows={3} {...props} {...area} />} />;
}

type SelectProps = Labelled & ComponentProps<"select"> & { options: readonly { value: string; label: string }[] };

export function SelectField({ label, hint, className, options, ...select }: SelectProps): ReactNode {
  const choices = options.map((option) => (
    <option key={option.value} value={option.value}>
      {option.label}
    </option>
  ));
  return (
    <Field
      {...{ label, hint, className }}
      control={(props) => (
        <select {...props} {...select}>
          {choices}
        </select>
      )}
    />
  );
}

export function CheckboxField({ label, hint, className, ...input }: Labelled & ComponentProps<"input">): ReactNode {
  const hintId = useId();
  return (
    <div className={className}>
      <label className="flex w-fit items-start gap-2 py-0.5 font-medium">
        <input
          type="checkbox"
          className="mt-0.5 size-4 shrink-0"
          aria-describedby={hint ? hintId : undefined}
          {...input}
        />
        <span>{label}</span>
      </label>
      {hint && (
        <p id={hintId} className="pl-6 text-xs text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}
