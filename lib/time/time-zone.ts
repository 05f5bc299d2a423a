import { z } from "zod";

/** Names only: PostgreSQL reads an offset such as +02:00 with the opposite sign. */
function isTimeZone(name: string): boolean {
  if (name === "UTC") return true;
  try {
    new Intl.DateTimeFormat("en", { timeZone: name });
    return /^(UTC|GMT|[A-Z]+\/.+)$/i.test(name);
  } catch {
    return false;
  }
}

export const timeZoneSchema = z.string().max(64).refine(isTimeZone, "must be a time zone such as UTC or Europe/Berlin");
