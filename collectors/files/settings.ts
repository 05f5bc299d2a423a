import { choice, text } from "@/collectors/settings";
import { timeZoneSchema } from "@/lib/time/time-zone";

export const encodingSetting = choice({
  label: "Encoding of files",
  initial: "utf-8",
  options: {
    "utf-8": "UTF-8",
    "windows-1252": "Windows, Western European",
    "windows-1251": "Windows, Cyrillic",
    "utf-16le": "UTF-16 (Excel's Unicode text)",
  },
});

export const timeSettings = {
  timeZone: text(
    { label: "Time zone", help: "For times that are written without one, such as Europe/Berlin.", initial: "UTC" },
    (zone) => (timeZoneSchema.safeParse(zone).success ? undefined : "Use a time zone such as UTC or Europe/Berlin."),
  ),
  dateOrder: choice({
    label: "Date order in files",
    help: "How to read 01/02/2026.",
    initial: "auto",
    options: { auto: "As the file's other dates show", "day-first": "Day first", "month-first": "Month first" },
  }),
};
