import { text } from "@/collectors/settings";

export const WHEN_TABLE = { reads: ["table"] };

export const databaseUrlSetting = text(
  {
    label: "PostgreSQL address",
    help: "postgres://user:password@host:5432/database. The login needs only SELECT.",
    secret: true,
    required: true,
    when: WHEN_TABLE,
  },
  (url) => (/^\s*postgres(?:ql)?:\/\/\S+\s*$/.test(url) ? undefined : "The address must begin with postgres://."),
);

export const TABLE_NAME_HELP = "Its name, or schema.name, in any letter case.";
