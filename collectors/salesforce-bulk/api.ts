import type * as z from "zod";
import { expectShape, replyText } from "@/collectors/http/reply";
import { type Caller, retryAfter, send } from "@/collectors/http/send";
import { Standstill } from "@/collectors/setbacks";
import { Problem } from "@/lib/problem";
import { logIn, type Session } from "./login";
import { faultSchema, parseReply } from "./replies";
import type { BulkSettings } from "./settings";

const NOT_FOUND = /^(?:InvalidJob|InvalidBatch|Gone)$/i;
const OUT_OF_CALLS = new Set(["REQUEST_LIMIT_EXCEEDED", "ExceededQuota"]);
const API_USAGE = /(?:^|[;,]\s*)api-usage=(\d+)\/([1-9]\d*)/;
const MAX_MESSAGE_LENGTH = 300;

/** Both Bulk APIs of one org. Apart from the login, it only ever sends GET. */
export class BulkApi {
  /** The used part of the org's daily API calls, once Salesforce has told. */
  usedShare = 0;
  readonly v1: string;
  readonly v2: string;
  private session: Session | undefined;

  constructor(
    private readonly settings: BulkSettings,
    private readonly caller: Caller,
  ) {
    this.v1 = `/services/async/${settings.apiVersion}/job`;
    this.v2 = `/services/data/v${settings.apiVersion}/jobs/ingest`;
  }

  async read<Shape>(path: string, schema: z.ZodType<Shape>): Promise<Shape> {
    const text = await replyText(await this.get(path));
    return expectShape(schema, parseReply(text), "one that Salesforce's Bulk API gives");
  }

  /** After an expired session or a throttled call it tries once more, and only once: some refusals are for good. */
  async get(path: string, retried = false): Promise<Response> {
    this.session ??= await logIn(this.settings, this.caller);
    const { token, origin } = this.session;
    const url = new URL(path, origin);
    if (url.origin !== origin)
      throw new Standstill("unavailable", "Salesforce pointed to another host, which was not called.");

    const headers = new Headers(
      path.startsWith(this.v1) ? { "x-sfdc-session": token } : { authorization: `Bearer ${token}` },
    );
    const response = await send(url, { headers }, this.caller);
    const [, used, allowed] = API_USAGE.exec(response.headers.get("sforce-limit-info") ?? "") ?? [];
    if (used) this.usedShare = Number(used) / Number(allowed);
    if (response.ok) return response;

    const fault = faultSchema.safeParse(parseReply(await replyText(response))).data;
    const { code = `HTTP ${response.status}`, message } = fault ?? {};
    const expired = response.status === 401 || code === "InvalidSessionId";
    const throttled = response.status === 429;
    if ((expired || throttled) && !retried) {
      if (expired) this.session = undefined;
      else await this.caller.clock.sleep(retryAfter(response), this.caller.signal);
      return this.get(path, true);
    }

    const answer = `Salesforce answered ${code}${message ? `: ${message.slice(0, MAX_MESSAGE_LENGTH)}` : "."}`;
    if (expired || throttled || OUT_OF_CALLS.has(code)) throw new Standstill("unavailable", answer);
    throw new Problem(response.status === 404 || NOT_FOUND.test(code) ? "not-found" : "unavailable", answer);
  }
}
