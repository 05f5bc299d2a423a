import type { z } from "zod";
import { encodingSetting, timeSettings } from "@/collectors/files/settings";
import { choice, settingsOf, text } from "@/collectors/settings";
import { databaseUrlSetting, TABLE_NAME_HELP, WHEN_TABLE } from "@/collectors/tables/settings";

export const foresightSettings = settingsOf({
  reads: choice({
    label: "Read from",
    initial: "files",
    options: { table: "The log table, in PostgreSQL", files: "Files only" },
  }),
  databaseUrl: databaseUrlSetting,
  table: text({ label: "Log table", help: TABLE_NAME_HELP, required: true, when: WHEN_TABLE }),
  startWords: text({
    label: "OP of a start",
    help: "Words or phrases, separated by commas. One fits when a word of OP begins with it, in any letter case.",
    initial: "start, begin, начал, запуск, старт",
  }),
  errorWords: text({ label: "OP of an error", initial: "error, ошибк" }),
  skipWords: text({ label: "OP of skipped records", initial: "skip, пропус, пропущ" }),
  addWords: text({ label: "OP of added records", initial: "add, добавл" }),
  endWords: text({ label: "OP of a completion", initial: "complet, end, finish, оконч, заверш, конец" }),
  ...timeSettings,
  encoding: encodingSetting,
});

export type ForesightSettings = z.infer<typeof foresightSettings>;
