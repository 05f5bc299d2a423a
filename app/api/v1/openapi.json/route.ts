import { defineEndpoint } from "@/app/api/_endpoint/endpoint";
import { apiRoutes } from "@/app/api/routes";
import { describeApi } from "./document";

export const GET = defineEndpoint({
  summary: "This document",
  response: "application/json",
  handle: async () => describeApi(await apiRoutes()),
});
