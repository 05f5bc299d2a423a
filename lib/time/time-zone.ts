import * as z from "zod";
import { isKnownZone } from "./known-zone";

/** Names only: PostgreSQL reads an offset such as +02:00 with the opposite sign. */
function isZoneName(name: string): boolean {
  return name === "UTC" || (/^(UTC|GMT|[A-Z]+\/.+)$/i.test(name) && isKnownZone(name));
}

export const timeZoneSchema = z.string().max(64).refine(isZoneName, "must be a time zone such as UTC or Europe/Berlin");
