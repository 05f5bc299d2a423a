import * as z from "zod";
import { expectShape, jsonOrUndefined, replyText } from "@/collectors/http/reply";
import { type Caller, retryAfter, send } from "@/collectors/http/send";
import { Standstill } from "@/collectors/setbacks";
import { Problem } from "@/lib/problem";
import { MINUTE } from "@/lib/time/duration";
import { Allowance } from "./allowance";
import type { ScribeSettings } from "./settings";
import type { ScribeWatermark } from "./watermark";

export const PAGE_LIMIT = 500;
const PAUSE_WHEN_THROTTLED = 15 * MINUTE;

type Query = Record<string, string | number>;

/** Scribe's API as one organization meets it. It only ever sends GET, so it can't start a reprocess. */
export class ScribeApi {
  private readonly allowance: Allowance;

  constructor(
    private readonly settings: ScribeSettings,
    watermark: ScribeWatermark,
    private readonly caller: Caller,
    private readonly organization?: { id: string; name?: string },
  ) {
    const key = organization?.id ?? "account";
    const calls = {
      day: "",
      count: 0,
      recent: [],
      ...watermark.calls[key],
      name: organization?.name ?? organization?.id,
    };
    watermark.calls[key] = calls;
    this.allowance = new Allowance(calls, settings, caller.clock);
  }

  /** Every page of a list. */
  async *pages<Item>(path: string, item: z.ZodType<Item>): AsyncGenerator<Item[]> {
    let previous = "";
    for (let offset = 0; ; offset += PAGE_LIMIT) {
      const items = await this.page(path, item, { offset });
      if (JSON.stringify(items) === previous) throw repeatedPage();
      previous = JSON.stringify(items);
      yield items;
      if (items.length < PAGE_LIMIT) return;
    }
  }

  async all<Item>(path: string, item: z.ZodType<Item>): Promise<Item[]> {
    const items: Item[] = [];
    for await (const page of this.pages(path, item)) items.push(...page);
    return items;
  }

  /** `path` continues the organization's own. */
  async page<Item>(path: string, item: z.ZodType<Item>, query: Query): Promise<Item[]> {
    const base = this.settings.apiUrl.replace(/\/+$/, "").replace(/\/v1$/, "");
    const owner = this.organization ? `/${encodeURIComponent(this.organization.id)}` : "";
    const url = new URL(`${base}/v1/orgs${owner}${path}`);
    for (const [name, value] of Object.entries({ ...query, limit: PAGE_LIMIT }))
      url.searchParams.set(name, String(value));

    const { status, text } = await this.get(url);
    // Below an organization, Scribe itself has just named what is asked for, so "not found" can only mean "none".
    if (status === 204 || (status === 404 && this.organization)) return [];
    if (status === 401 && !this.organization) {
      throw new Standstill("unavailable", "Scribe refused the login. Check the email and the API password.");
    }
    if (status === 401 || status === 403) {
      throw new Problem("unavailable", "Scribe denied access. Check that a security rule allows API access from here.");
    }
    if (status !== 200) throw new Problem("unavailable", `Scribe answered HTTP ${status}.`);
    return text.trim() === "" ? [] : expectShape(z.array(item), jsonOrUndefined(text), "a list from Scribe");
  }

  /** After a throttled call it waits and tries once more, and then leaves the organization alone. */
  private async get(url: URL): Promise<{ status: number; text: string }> {
    const { signal, clock } = this.caller;
    const login = Buffer.from(`${this.settings.user}:${this.settings.password}`).toString("base64");
    const init = { headers: { authorization: `Basic ${login}`, accept: "application/json" } };

    for (let attempt = 1; ; attempt++) {
      const response = await send(url, init, { signal, clock, beforeAttempt: () => this.allowance.take(signal) });
      const text = await replyText(response);
      const throttled = response.status === 429 || (!response.ok && /rate limit exceeded/i.test(text));
      if (!throttled) return { status: response.status, text };
      if (attempt > 1) this.allowance.pause(PAUSE_WHEN_THROTTLED);
      await clock.sleep(retryAfter(response), signal);
    }
  }
}

export function repeatedPage(): Problem {
  return new Problem("unavailable", "Scribe sent the same page twice, so the rest of the list can't be reached.");
}
