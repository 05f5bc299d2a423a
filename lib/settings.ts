import { homedir } from "node:os";
import path from "node:path";
import * as z from "zod";
import { timeZoneSchema } from "@/lib/time/time-zone";
import { Problem } from "./problem";

const databaseUrlSchema = z
  .string()
  .max(2000)
  .regex(/^postgres(ql)?:\/\//, { error: "must look like postgres://user:password@host:5432/database", abort: true })
  .refine(isWellFormed, "is not a valid address. In a password, write / ? # and % as %2F %3F %23 and %25");

function isWellFormed(url: string): boolean {
  // PostgreSQL allows a list of hosts, and URL doesn't.
  const withOneHost = url.replace(/,[^@/]*(?=\/|$)/, "");
  return URL.canParse(withOneHost) && !/%(?![\da-f]{2})/i.test(url);
}

const settingsSchema = z.object({
  COPYSTORM_DATABASE_URL: databaseUrlSchema.optional(),
  COPYSTORM_PURGE_URL: databaseUrlSchema.optional(),
  COPYSTORM_SCHEMA: z.string().max(63).optional(),
  COPYSTORM_TIME_ZONE: timeZoneSchema.default("UTC"),
  DATABASE_URL: databaseUrlSchema.optional(),
  STORMLOG_DATA_DIR: z
    .string()
    .default(() => path.join(homedir(), ".stormlog"))
    .transform((folder) => path.resolve(folder)),
  STORMLOG_TIME_ZONE: timeZoneSchema.default("UTC"),
  STORMLOG_LOG_LEVEL: z.enum(["debug", "info", "warn", "error", "silent"]).default("info"),
  STORMLOG_ADMIN_EMAIL: z.string().optional(),
  STORMLOG_ADMIN_PASSWORD: z.string().optional(),
  AUTH_SECRET: z.string().optional(),
  AUTH_OIDC_ISSUER: z.url({ protocol: /^https?$/, error: "must look like https://login.example.com" }).optional(),
  AUTH_OIDC_ID: z.string().optional(),
  AUTH_OIDC_SECRET: z.string().optional(),
  AUTH_OIDC_NAME: z.string().max(40).default("single sign-on"),
  AUTH_OIDC_ALLOWED_DOMAINS: z.string().optional(),
  AUTH_URL: z.url({ protocol: /^https?$/, error: "must look like https://stormlog.example.com" }).optional(),
});

type Settings = z.output<typeof settingsSchema>;

let parsed: Settings | undefined;

/** The environment, validated. An empty variable counts as unset. */
export function settings(): Settings {
  parsed ??= parseSettings(process.env);
  return parsed;
}

function parseSettings(environment: NodeJS.ProcessEnv): Settings {
  const result = settingsSchema.safeParse(Object.fromEntries(Object.entries(environment).filter(([, value]) => value)));
  if (!result.success) throw Problem.fromIssues(result.error.issues);
  if (result.data.AUTH_OIDC_ISSUER && !(result.data.AUTH_OIDC_ID && result.data.AUTH_OIDC_SECRET)) {
    throw new Problem("invalid", "AUTH_OIDC_ID and AUTH_OIDC_SECRET: both are needed with AUTH_OIDC_ISSUER");
  }
  return result.data;
}
