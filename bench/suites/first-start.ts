import { setImmediate as nextTurn } from "node:timers/promises";
import { holds } from "@/bench/cases/draws";
import { type RequestCase, timeRequests } from "@/bench/harness/requests";
import { type Result, timed } from "@/bench/harness/result";
import { Site } from "@/bench/harness/site";
import { startServer } from "@/testing/command";

const EMAIL = "invited@example.com";

const LINK_PAGES = { "set-up": "Create account", welcome: EMAIL };

/** The page behind a one-time link that a command has printed. */
export function linkCase(page: keyof typeof LINK_PAGES, printed = ""): RequestCase {
  const path = printed.match(`/${page}/\\S+`)?.[0] ?? "";
  return { name: `/${page}/TOKEN`, draw: () => ({ path, check: holds(LINK_PAGES[page]) }) };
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
      const served = { ...server, signedIn: { cookie: "" }, withToken: { authorization: "" } };
      const context = { sql: site.sql, served };
      while (!server.output.stdout.includes("/set-up/")) await nextTurn();
      // The first account ends the set-up link.
      const setUp = await timeRequests(context, [linkCase("set-up", server.output.stdout)]);
      const { stdout } = await site.run(["user", "add", EMAIL]);
      const welcome = await timeRequests(context, [linkCase("welcome", stdout)]);
      return [{ name: "stormlog serve, first start with the demo", ms }, ...setUp, ...welcome];
    } finally {
      await server.stop();
    }
  });
}
