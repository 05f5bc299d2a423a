import type { KeyObject } from "node:crypto";
import { jwtVerify } from "jose";
import {
  batchInfos,
  batchResultsCsv,
  jobInfo,
  jobResultsCsv,
  listEntry,
  type StandInJob,
  structuredResults,
} from "./bulk-jobs";
import { type Call, type Reply, startServer } from "./server";

const CLIENT = { clientId: "stand-in-key", clientSecret: "stand-in-secret" };
const JOBS_A_PAGE = 2;

/** An org with both Bulk APIs. Change `jobs` between calls to make loads progress. */
export async function startSalesforce(jobs: StandInJob[] = [], publicKey?: KeyObject) {
  const org = { jobs, session: 1, usedCalls: 10 };

  async function logIn({ body }: Call): Promise<Reply> {
    const form = new URLSearchParams(body);
    const claims = {
      issuer: CLIENT.clientId,
      audience: "https://login.salesforce.com",
      requiredClaims: ["sub", "exp"],
    };
    const accepted = publicKey
      ? await jwtVerify(form.get("assertion") ?? "", publicKey, claims).catch(() => false)
      : form.get("client_id") === CLIENT.clientId && form.get("client_secret") === CLIENT.clientSecret;
    if (!accepted)
      return { status: 400, body: { error: "invalid_client", error_description: "invalid client credentials" } };
    return { body: { access_token: `token-${org.session}`, instance_url: server.url, token_type: "Bearer" } };
  }

  function version1({ headers }: Call, [jobId, batches, batchId]: string[]): Reply {
    if (headers["x-sfdc-session"] !== `token-${org.session}`) return fault("InvalidSessionId");
    const job = org.jobs.find((each) => each.id === jobId && each.batches);
    if (!job) return fault("InvalidJob");

    const send = (root: string, body: object) => ({ body: job.contentType === "JSON" ? body : xml(root, body) });
    if (!batches) return send("jobInfo", jobInfo(job));
    if (!batchId) return send("batchInfoList", { batchInfo: batchInfos(job) });

    const records = job.batches?.find(({ id }) => id === batchId)?.records ?? [];
    if (job.contentType === "JSON") return { body: structuredResults(records) };
    return {
      body:
        job.contentType === "XML" ? xml("results", { result: structuredResults(records) }) : batchResultsCsv(records),
    };
  }

  function version2({ headers, url }: Call, [jobId, file]: string[]): Reply {
    if (headers.authorization !== `Bearer token-${org.session}`) return restFault(401, "INVALID_SESSION_ID");
    const limits = { "sforce-limit-info": `per-app-api-usage=99/100(appName=x); api-usage=${org.usedCalls}/15000` };
    if (!jobId) {
      const first = Number(url.searchParams.get("queryLocator"));
      const next = first + JOBS_A_PAGE;
      const done = next >= org.jobs.length;
      const nextRecordsUrl = done ? null : `${url.pathname}?queryLocator=${next}`;
      return { headers: limits, body: { done, nextRecordsUrl, records: org.jobs.slice(first, next).map(listEntry) } };
    }
    const job = org.jobs.find((each) => each.id === jobId && !each.batches);
    if (!job) return restFault(404, "NOT_FOUND");
    if (!file) return { headers: limits, body: jobInfo(job) };
    const body = jobResultsCsv(job, file === "failedResults");
    return body === undefined ? { status: 204 } : { body };
  }

  const server = await startServer((call) => {
    const path = call.url.pathname;
    if (path === "/services/oauth2/token") return logIn(call);
    if (path.startsWith("/services/async/62.0/job/")) return version1(call, path.split("/").slice(5));
    if (path.startsWith("/services/data/v62.0/jobs/ingest")) return version2(call, path.split("/").slice(6));
    return restFault(404, "NOT_FOUND");
  });

  return {
    ...server,
    org,
    settings: { reads: "api", loginUrl: server.url, ...CLIENT },
    expireSessions: () => org.session++,
  };
}

export function restFault(status: number, errorCode: string): Reply {
  return { status, body: [{ errorCode, message: "Refused by the stand-in" }] };
}

function fault(exceptionCode: string): Reply {
  return { status: 400, body: xml("error", { exceptionCode, exceptionMessage: "Refused by the stand-in" }) };
}

function xml(root: string, content: object) {
  const namespace = "http://www.force.com/2009/06/asyncapi/dataload";
  return `<?xml version="1.0" encoding="UTF-8"?><${root}\n   xmlns="${namespace}">${elements(content)}</${root}>`;
}

function elements(content: unknown): string {
  if (typeof content !== "object") return String(content).replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return Object.entries(content ?? {})
    .flatMap(([name, value]) => [value ?? []].flat().map((each) => `<${name}>${elements(each)}</${name}>`))
    .join("\n");
}
