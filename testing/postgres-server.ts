import { execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { freePort } from "./free-port";

const DEBIAN_VERSIONS = "/usr/lib/postgresql";
const PASSWORD = "test-only";

/** A PostgreSQL program from PATH or, since Debian keeps the server's off it, from the newest version installed. */
export function postgresProgram(name: string) {
  const versions = existsSync(DEBIAN_VERSIONS)
    ? readdirSync(DEBIAN_VERSIONS).sort((a, b) => Number(b) - Number(a))
    : [];
  const folders = [
    ...(process.env.PATH ?? "").split(path.delimiter),
    ...versions.map((version) => `${DEBIAN_VERSIONS}/${version}/bin`),
  ];
  const folder = folders.find((candidate) => existsSync(path.join(candidate, "initdb")));
  if (!folder) throw new Error("PostgreSQL's initdb was not found. `npm test` installs it, or put it on PATH.");
  return path.join(realpathSync(path.join(folder, "initdb")), "..", name);
}

/** A throwaway server on loopback that asks for passwords. Settings are `name=value`. */
export async function startPostgres(settings = ["fsync=off"]) {
  const folder = mkdtempSync(path.join(tmpdir(), "stormlog-postgres-"));
  const data = path.join(folder, "data");
  // PostgreSQL refuses to run as root.
  const owner = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const run = (name: string, args: string[]) =>
    execFileSync(postgresProgram(name), args, { ...owner, cwd: folder, stdio: "pipe" });

  writeFileSync(path.join(folder, "password"), PASSWORD);
  run("initdb", [
    "-D",
    data,
    "-U",
    "postgres",
    "-A",
    "scram-sha-256",
    "--pwfile=password",
    "-E",
    "UTF8",
    "--locale=C.UTF-8",
    "--no-sync",
  ]);
  const port = await freePort();
  const options = [
    `port=${port}`,
    "listen_addresses=127.0.0.1",
    "unix_socket_directories=",
    "max_connections=300",
    "timezone=America/St_Johns",
    ...settings,
  ];
  const start = () =>
    run("pg_ctl", ["start", "-w", "-D", data, "-l", "log", "-o", options.map((option) => `-c ${option}`).join(" ")]);
  const stop = () => run("pg_ctl", ["stop", "-w", "-D", data, "-m", "fast"]);
  start();

  return {
    url: `postgres://postgres:${PASSWORD}@127.0.0.1:${port}/postgres`,
    start,
    stop,
    remove() {
      if (existsSync(path.join(data, "postmaster.pid"))) stop();
      rmSync(folder, { recursive: true });
    },
  };
}
