import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { customType } from "drizzle-orm/pg-core";

/** Any count or measure. A source may keep it as integer, bigint or numeric. */
export const figure = customType<{ data: number; driverData: string | number }>({
  dataType: () => "double precision",
  fromDriver: Number,
});

/** An instant. One that JavaScript cannot hold, such as `infinity`, reads as missing. */
export const moment = customType<{ data: Date; driverData: string }>({
  dataType: () => "timestamptz",
  toDriver: (date) => date.toISOString(),
  fromDriver: (text) => {
    const date = new Date(text);
    return (Number.isNaN(date.getTime()) ? null : date) as Date;
  },
});

export function secondsBetween(start: SQLWrapper, end: SQLWrapper): SQL<number | null> {
  return sql`(date_part('epoch', ${end}) - date_part('epoch', ${start}))`;
}

export function millis(instant: SQLWrapper): SQL<number | null> {
  return sql`floor(date_part('epoch', ${instant}) * 1000)`;
}
