import { defineCountEndpoint } from "@/app/api/v1/events/count-endpoint";

export const GET = defineCountEndpoint("user");
