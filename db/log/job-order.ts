import { type SQL, sql } from "drizzle-orm";
import type { Log } from "./log";
import { jobs } from "./shape";

/** A number that grows with the order in which jobs ran: the id where ids follow time, else the time in milliseconds. */
export function jobOrder(log: Log): SQL<number> {
  return log.idsFollowTime ? sql`${jobs.id}` : sql`date_part('epoch', ${jobs.at}) * 1000`;
}
