import * as z from "zod";
import { choice, settingsOf, text } from "@/collectors/settings";
import { timeZoneSchema } from "@/lib/time/time-zone";

const HIGHEST_PORT = 65_535;

/** The driver would replace an empty password with this server's PGPASSWORD, and send that to any host. */
const NO_PASSWORD = "none";

export const copyStormSettings = settingsOf({
  host: text({ label: "Host", help: "A replica serves everything but purging.", required: true }, (host) =>
    z.ipv6().safeParse(host).success || /^[\w.-]+$/.test(host)
      ? undefined
      : "The host must be a name or an IP address alone, such as db.example.com.",
  ),
  port: text({ label: "Port", initial: "5432" }, (port) =>
    /^[1-9]\d*$/.test(port) && Number(port) <= HIGHEST_PORT ? undefined : "The port must be a number up to 65535.",
  ),
  database: text({ label: "Database", required: true }, checkName),
  schema: text({ label: "Schema", help: "Needed only if several schemas hold CopyStorm's tables." }, checkName),
  user: text({ label: "User", help: "It needs only SELECT on the logging tables.", required: true }, checkName),
  password: text({ label: "Password", secret: true }, checkName),
  tls: choice({
    label: "TLS",
    initial: "prefer",
    options: {
      prefer: "If the server offers it",
      require: "Required",
      "verify-full": "Required, with a trusted certificate",
      disable: "Off",
    },
  }),
  timeZone: text(
    { label: "Time zone", help: "The zone of CopyStorm's timestamps, such as Europe/Berlin.", initial: "UTC" },
    (zone) =>
      timeZoneSchema.safeParse(zone).success ? undefined : `${zone} is not a zone such as UTC or Europe/Berlin.`,
  ),
  purgeUser: text({ label: "Purge user", help: "An optional second login, used only to purge and undo." }, checkName),
  purgePassword: text({ label: "Purge password", secret: true }, checkName),
});

function checkName(name: string): string | undefined {
  return name.isWellFormed() && !name.includes("\0") ? undefined : "It holds a character that PostgreSQL can't take.";
}

/** The connection strings, as db/copystorm/connect.ts reads them from a source's secrets. */
export function copyStormLogins(settings: Record<string, string>): Record<string, string> {
  const { host = "", port, database = "", tls, user = "", purgeUser } = settings;
  const server = `${host.includes(":") ? `[${host}]` : host}:${port}/${encodeURIComponent(database)}?sslmode=${tls}`;
  const urlFor = (login: string, password: string | undefined): string =>
    `postgres://${encodeURIComponent(login)}:${encodeURIComponent(password || NO_PASSWORD)}@${server}`;
  return {
    url: urlFor(user, settings.password),
    ...(purgeUser && { purgeUrl: urlFor(purgeUser, settings.purgePassword) }),
  };
}
