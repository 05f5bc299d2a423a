import { defineJobEndpoint } from "@/app/api/v1/jobs/job-endpoint";

export const GET = defineJobEndpoint("Read a Medic run", "medic");
