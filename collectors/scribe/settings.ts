import type * as z from "zod";
import { encodingSetting, timeSettings } from "@/collectors/files/settings";
import { checkAddress } from "@/collectors/http/address";
import { choice, settingsOf, text } from "@/collectors/settings";
import { databaseUrlSetting, TABLE_NAME_HELP, WHEN_TABLE } from "@/collectors/tables/settings";

const when = { reads: ["api"] };

export const scribeSettings = settingsOf({
  reads: choice({
    label: "Read from",
    initial: "files",
    options: { api: "Scribe's API", table: "A scribe_logs table, in PostgreSQL", files: "Files only" },
  }),
  apiUrl: text(
    { label: "API address", help: "For most regions, https://api.scribesoft.com.", required: true, when },
    checkAddress,
  ),
  user: text({ label: "Email", required: true, when }),
  password: text({
    label: "API password",
    help: "Single sign-on doesn't work here. Each organization must also allow API access from this server's address.",
    secret: true,
    required: true,
    when,
  }),
  organizations: text({
    label: "Organizations",
    help: "Ids or names, one a line. Empty means all.",
    multiline: true,
    when,
  }),
  solutions: text({ label: "Solutions", help: "Ids or names, one a line. Empty means all.", multiline: true, when }),
  dailyShare: text(
    {
      label: "Share of the daily calls, in percent",
      help: "Scribe allows an organization 15,000 calls a day, for all its integrations together.",
      initial: "20",
      when,
    },
    (share) => (/^(?:[1-9]\d?|100)$/.test(share) ? undefined : "The share must be a whole number from 1 to 100."),
  ),
  databaseUrl: databaseUrlSetting,
  table: text({ label: "Table", help: TABLE_NAME_HELP, initial: "public.scribe_logs", when: WHEN_TABLE }),
  results: choice({
    label: "Executions to keep",
    initial: "all",
    options: {
      all: "All",
      RecordErrorsAndFatalErrors: "With record errors or a fatal error",
      FatalError: "With a fatal error",
      CompletedWithErrors: "Completed with errors",
      CompletedSuccessfully: "Completed successfully",
    },
  }),
  ...timeSettings,
  encoding: encodingSetting,
});

export type ScribeSettings = z.infer<typeof scribeSettings>;
