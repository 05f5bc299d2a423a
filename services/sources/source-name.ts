import * as z from "zod";

/** A source's name stands in URLs and file names. */
export const sourceNameSchema = z
  .string({ error: "is required" })
  .trim()
  .regex(
    /^[a-z0-9][\w.-]{0,62}$/i,
    "must be up to 63 letters, digits, dots, hyphens and underscores, as in sales-prod",
  );
