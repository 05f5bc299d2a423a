import type * as z from "zod";
import { identifyCaller } from "@/app/_server/current-member";
import { explain } from "@/app/_server/explain";
import { assertRole, type Member, type Role } from "@/lib/access";
import { fieldsOf, parseInput } from "@/lib/input";
import { Problem } from "@/lib/problem";

const MAX_BODY_BYTES = 1024 * 1024;

/** What the OpenAPI document says about an endpoint. */
export interface Description {
  summary: string;
  /** A viewer's, if left out. */
  role?: Role;
  query?: z.ZodObject;
  /** Only described here: the verb that receives it parses it. */
  body?: z.ZodType;
  /** A schema for JSON, or a media type. */
  response: z.ZodType | string;
  status?: number;
}

export interface Call<Query, Params> {
  member: Member;
  query: Query;
  /** The route's dynamic segments. */
  params: Params;
  request: Request;
}

interface Definition<Query extends z.ZodObject, Params> extends Description {
  query?: Query;
  /** Answers a Response as it is, and anything else as JSON. */
  handle(call: Call<z.output<Query>, Params>): Promise<unknown>;
}

export type Endpoint<Params> = ((request: Request, context: { params: Promise<Params> }) => Promise<Response>) & {
  description: Description;
};

/** A route handler that identifies the caller, checks the role, parses the query and turns problems into answers. */
export function defineEndpoint<Query extends z.ZodObject, Params = object>(
  definition: Definition<Query, Params>,
): Endpoint<Params> {
  const handler = async (request: Request, context: { params: Promise<Params> }): Promise<Response> => {
    try {
      const member = await identifyCaller(request);
      assertRole(member, definition.role ?? "viewer");
      const fields = fieldsOf(new URL(request.url).searchParams);
      const query = (definition.query ? parseInput(definition.query, fields) : {}) as z.output<Query>;
      const result = await definition.handle({ member, query, params: await context.params, request });
      return result instanceof Response ? result : json(result, definition.status ?? 200);
    } catch (error) {
      const { status, message } = explain(error);
      return json({ error: message }, status);
    }
  };
  return Object.assign(handler, { description: definition });
}

function json(body: unknown, status: number): Response {
  return Response.json(body ?? {}, { status, headers: { "cache-control": "no-store" } });
}

export async function readJson(request: Request): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (request.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) throw new Problem("invalid", "The body must be at most 1 MiB.");
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw new Problem("invalid", "The body must be JSON.");
  }
}
