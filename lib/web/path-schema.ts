import { textSchema } from "@/lib/input";
import { localPath } from "./addresses";

const MAX_PATH_LENGTH = 4000;

/** One of Stormlog's own pages, with its query. */
export const pathSchema = textSchema(MAX_PATH_LENGTH)
  .transform((text) => localPath(text) ?? "")
  .refine((path) => path !== "", "must be a path within Stormlog, such as /jobs?status=failed");
