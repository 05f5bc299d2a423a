import type * as z from "zod";
import { encodingSetting, timeSettings } from "@/collectors/files/settings";
import { choice, settingsOf, text } from "@/collectors/settings";
import { databaseUrlSetting, TABLE_NAME_HELP, WHEN_TABLE } from "@/collectors/tables/settings";
import { DEFAULT_WORDING } from "@/lib/systems/foresight";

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
    help: "Words or phrases, separated by commas. One fits when a word of OP begins with it, in any letter case. In quotes, it fits only the whole word.",
    initial: DEFAULT_WORDING.startWords,
  }),
  errorWords: text({ label: "OP of an error", initial: DEFAULT_WORDING.errorWords }),
  skipWords: text({ label: "OP of skipped records", initial: DEFAULT_WORDING.skipWords }),
  addWords: text({ label: "OP of added records", initial: DEFAULT_WORDING.addWords }),
  endWords: text({ label: "OP of a completion", initial: DEFAULT_WORDING.endWords }),
  ...timeSettings,
  encoding: encodingSetting,
});

export type ForesightSettings = z.infer<typeof foresightSettings>;
