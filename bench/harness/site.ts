import { rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Sql } from "postgres";
import { spawnStormlog, startServer } from "@/testing/command";
import type { Databases } from "./databases";
import { peakDuring, residentMiB } from "./memory";
import { timed } from "./result";

export type StoreKind = "server" | "embedded";

export const ADMIN = { email: "admin@example.com", password: "only for the benchmark" };
export const SIGN_IN_PATH = "/api/auth/callback/credentials";

export interface Served {
  url: string;
  pid: number | undefined;
  /** Headers of a signed-in browser, and of an API client. */
  signedIn: { cookie: string };
  withToken: { authorization: string };
}

/** One Stormlog installation on one source database. */
export class Site {
  readonly sql: Sql;
  readonly env: Record<string, string>;
  readonly storeName: string;

  constructor(
    readonly databases: Databases,
    readonly source: string,
    readonly store: StoreKind,
  ) {
    this.sql = databases.connect(source);
    this.storeName = `${source}_store`;
    this.env = {
      COPYSTORM_DATABASE_URL: databases.url(source),
      DATABASE_URL: store === "server" ? databases.url(this.storeName) : "",
      STORMLOG_DATA_DIR: path.join(tmpdir(), `stormlog-${source}-${store}`),
      STORMLOG_ADMIN_EMAIL: ADMIN.email,
      STORMLOG_ADMIN_PASSWORD: ADMIN.password,
    };
  }

  async create(): Promise<void> {
    if (this.store === "server") await this.databases.ensure(this.storeName);
  }

  async remove(): Promise<void> {
    if (this.store === "server") await this.databases.drop(this.storeName);
    rmSync(this.env.STORMLOG_DATA_DIR ?? "", { recursive: true, force: true });
  }

  /** Lends a fresh installation on a copy of the source, for cases that change it. */
  async onCopy<Value>(use: (site: Site) => Promise<Value>): Promise<Value> {
    const site = new Site(this.databases, await this.databases.copy(this.source), this.store);
    return site.whileFresh(() => use(site)).finally(() => this.databases.drop(site.source));
  }

  /** Starts from an installation that has never been used, and leaves none behind. */
  async whileFresh<Value>(work: () => Promise<Value>): Promise<Value> {
    await this.remove();
    await this.create();
    return work().finally(() => this.remove());
  }

  /** Runs a command, which must succeed. */
  async run(args: string[]): Promise<{ ms: number; stdout: string; peakMiB: number }> {
    const { child, finished } = spawnStormlog(args, this.env);
    child.stdin.end();
    const [{ ms, value }, peakMiB] = await Promise.all([
      timed(() => finished),
      peakDuring(finished, 250, () => residentMiB(child.pid)),
    ]);
    if (value.code !== 0) throw new Error(`stormlog ${args.join(" ")} failed: ${value.stderr}${value.stdout}`);
    return { ms, stdout: value.stdout, peakMiB };
  }

  async serve<Value>(use: (served: Served) => Promise<Value>): Promise<Value> {
    const token = (await this.run(["token", "create", `benchmark ${Date.now()}`])).stdout.trim();
    const { url, pid, stop } = await startServer(this.env);
    try {
      return await use({ url, pid, signedIn: await signIn(url), withToken: { authorization: `Bearer ${token}` } });
    } finally {
      await stop();
    }
  }
}

function cookiesOf(response: Response): string {
  return response.headers
    .getSetCookie()
    .map((cookie) => cookie.split(";")[0])
    .join("; ");
}

/** What the sign-in form posts to `SIGN_IN_PATH`. */
export async function signInRequest(
  url: string,
): Promise<{ method: string; body: URLSearchParams; headers: { cookie: string } }> {
  const csrf = await fetch(`${url}/api/auth/csrf`);
  const body = new URLSearchParams({ ...ADMIN, ...(await csrf.json()) });
  return { method: "POST", body, headers: { cookie: cookiesOf(csrf) } };
}

async function signIn(url: string): Promise<{ cookie: string }> {
  return { cookie: cookiesOf(await fetch(url + SIGN_IN_PATH, { ...(await signInRequest(url)), redirect: "manual" })) };
}
