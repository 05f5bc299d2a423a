import { holds } from "@/bench/cases/draws";
import { type RequestCase, timeRequests } from "@/bench/harness/requests";
import { type Result, timed } from "@/bench/harness/result";
import { Site } from "@/bench/harness/site";
import { startServer } from "@/testing/command";

const EMAIL = "invited@example.com";

/** The pages behind the one-time links in what the commands have printed. */
export function linkCases(printed: string): RequestCase[] {
  return Object.entries({ "set-up": "Create account", welcome: EMAIL }).map(([page, text]) => ({
    name: `/${page}/TOKEN`,
    draw: () => ({ path: printed.match(`/${page}/\\S+`)?.[0] ?? "", check: holds(text) }),
  }));
}

/** An installation that has no admin yet. */
export function timeFirstStart({ databases, source, store }: Site): Promise<Result[]> {
  const site = new Site(databases, `${source}_first`, store);
  Object.assign(site.env, {
    COPYSTORM_DATABASE_URL: "",
    STORMLOG_ADMIN_EMAIL: "",
    STORMLOG_ADMIN_PASSWORD: "",
  });
  return site.whileFresh(async () => {
    const { ms, value: server } = await timed(() => startServer(site.env));
    try {
      const { stdout } = await site.run(["user", "add", EMAIL]);
      const served = { ...server, signedIn: { cookie: "" }, withToken: { authorization: "" } };
      const pages = await timeRequests({ sql: site.sql, served }, linkCases(server.output.stdout + stdout));
      return [{ name: "stormlog serve, first start", ms }, ...pages];
    } finally {
      await server.stop();
    }
  });
}
