import * as z from "zod";
import type { Description } from "@/app/api/_endpoint/endpoint";
import type { RouteModules } from "@/app/api/routes";
import manifest from "@/package.json";

const PROBLEM = {
  description:
    "400 names a bad parameter; 401 and 403 refuse the caller; 404 finds nothing; 503 cannot reach the source.",
  content: { "application/json": { schema: { type: "object", properties: { error: { type: "string" } } } } },
};

/** The OpenAPI document of every endpoint, made from the schemas that the endpoints themselves use. */
export function describeApi(routes: RouteModules): object {
  const paths = Object.entries(routes).flatMap(([file, handlers]) => {
    const path = `/api/${file.replace("/route.ts", "").replaceAll("[", "{").replaceAll("]", "}")}`;
    const operations = Object.entries(handlers).flatMap(([method, handler]) =>
      typeof handler === "function" && "description" in handler
        ? [[method.toLowerCase(), describeOperation(path, handler.description as Description)]]
        : [],
    );
    return operations.length > 0 ? [[path, Object.fromEntries(operations)]] : [];
  });
  return {
    openapi: "3.1.0",
    info: { title: "Stormlog", version: manifest.version },
    security: [{ token: [] }],
    components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
    paths: Object.fromEntries(paths),
  };
}

function describeOperation(
  path: string,
  { summary, role = "viewer", query, body, response, status = 200 }: Description,
): object {
  const segments = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
    name,
    in: "path",
    required: true,
    schema: { type: "string" },
  }));
  const { properties = {}, required = [] } = query ? jsonSchema(query, "input") : {};
  const filters = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: "query",
    required: required.includes(name),
    schema,
  }));
  const content =
    typeof response === "string"
      ? { [response]: {} }
      : { "application/json": { schema: jsonSchema(response, "output") } };
  return {
    summary,
    description: `Needs the role ${role}.`,
    parameters: [...segments, ...filters],
    requestBody: body && { required: true, content: { "application/json": { schema: jsonSchema(body, "input") } } },
    responses: {
      [status]: { description: summary, content: "format" in properties ? { ...content, "text/csv": {} } : content },
      default: PROBLEM,
    },
  };
}

function jsonSchema(schema: z.ZodType, io: "input" | "output"): z.core.JSONSchema.BaseSchema {
  const { $schema: _, ...described } = z.toJSONSchema(schema, {
    io,
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }): void {
      if (zodSchema instanceof z.ZodDate) Object.assign(jsonSchema, { type: "string", format: "date-time" });
    },
  });
  return described;
}
