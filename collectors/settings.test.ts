import { expect, test } from "vitest";
import { COLLECTED_KINDS } from "@/lib/systems/collected-systems";
import { settingFields } from "./settings";
import { SYSTEMS } from "./systems";

const faultsOf = (kind: keyof typeof SYSTEMS, settings: object) =>
  SYSTEMS[kind].settings.safeParse(settings).error?.issues.map(({ message }) => message);

test.each(COLLECTED_KINDS)("%s takes only files until told otherwise, and its form has every setting", (kind) => {
  const { settings } = SYSTEMS[kind];
  const defaults = settings.parse({});
  expect(defaults.reads).toBe("files");
  expect(Object.fromEntries(settingFields(settings).map(({ name, initial }) => [name, initial]))).toEqual(defaults);
});

test("only the settings that are shown are required", () => {
  const org = { reads: "api", loginUrl: "https://example.com", clientId: "key" };
  expect(faultsOf("salesforce-bulk", org)).toEqual(["Consumer secret is required."]);
  expect(faultsOf("salesforce-bulk", { ...org, login: "jwt" })).toEqual([
    "Username is required.",
    "Private key is required.",
  ]);
});

test.each([
  ["scribe", { apiUrl: "http://example.com" }, "must begin with https://"],
  ["scribe", { apiUrl: "https://me:secret@example.com" }, "must not hold a user name or password"],
  ["scribe", { dailyShare: "101" }, "from 1 to 100"],
  ["salesforce-bulk", { jobIds: "75070000000PCau, 75170000000PIHF" }, '"75170000000PIHF" is not a job id'],
  ["pega", { timeZone: "Mars/Olympus" }, "Use a time zone"],
  ["foresight", { databaseUrl: "mysql://example.com/etl" }, "must begin with postgres://"],
] as const)("%s refuses %j", (kind, settings, message) => {
  expect(faultsOf(kind, settings)).toEqual([expect.stringContaining(message)]);
});
