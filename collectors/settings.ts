import * as z from "zod";
import { isShown, type SourceField } from "@/lib/sources/source-form";

const MAX_SETTING_LENGTH = 2000;
const MAX_LONG_SETTING_LENGTH = 100_000;

/** How a form shows a setting. Every setting is text, so form data can be parsed as it comes. */
type Presentation = Omit<SourceField, "name" | "initial">;

const presentations = z.registry<Presentation & { initial: string }>();

/** A text setting. Empty means the initial value; `check` answers with what is wrong with any other. */
export function text(
  presentation: Presentation & { initial?: string },
  check?: (value: string) => string | undefined,
): z.ZodType<string> {
  const { initial = "" } = presentation;
  const limit = presentation.multiline ? MAX_LONG_SETTING_LENGTH : MAX_SETTING_LENGTH;
  const schema = z
    .string()
    .max(limit, `${presentation.label} can have at most ${limit} characters.`)
    .default("")
    .transform((value) => (presentation.secret ? value : value.trim()) || initial)
    .superRefine((value, context) => {
      const message = value ? check?.(value) : undefined;
      if (message) context.addIssue({ code: "custom", message });
    });
  presentations.add(schema, { ...presentation, initial });
  return schema;
}

export function choice<const Value extends string>(
  presentation: Presentation & { options: Record<Value, string>; initial: NoInfer<Value> },
): z.ZodType<Value> {
  const schema = z.enum(Object.keys(presentation.options) as Value[]).default(presentation.initial as never);
  presentations.add(schema, presentation);
  return schema;
}

/** Plain data for drawing a system's form, in order. */
export function settingFields(schema: { shape: z.ZodRawShape }): SourceField[] {
  return Object.entries(schema.shape).flatMap(([name, field]) => {
    const presentation = presentations.get(field);
    return presentation ? [{ name, ...presentation }] : [];
  });
}

/** Every system has a setting `reads`. When it is "files", there is nothing to collect or to test. */
export function settingsOf<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> {
  return z.object(shape).superRefine((settings: Record<string, unknown>, context) => {
    for (const field of settingFields({ shape })) {
      const { name, label, required } = field;
      if (required && isShown(field, settings) && !settings[name]) {
        context.addIssue({ code: "custom", path: [name], message: `${label} is required.` });
      }
    }
  });
}
