export type Tone = "neutral" | "accent" | "ok" | "warn" | "danger" | "info";

export const TONE_TEXT: Record<Tone, string> = {
  neutral: "text-muted",
  accent: "text-accent",
  ok: "text-ok",
  warn: "text-warn",
  danger: "text-danger",
  info: "text-info",
};

export const TONE_BACKGROUND: Record<Tone, string> = {
  neutral: "bg-subtle",
  accent: "bg-accent-soft",
  ok: "bg-ok-soft",
  warn: "bg-warn-soft",
  danger: "bg-danger-soft",
  info: "bg-info-soft",
};
