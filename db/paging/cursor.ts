import * as z from "zod";
import { Problem } from "@/lib/problem";

/** A row's sort keys as the database prints them, so that no microsecond is lost. */
export type Position = (string | null)[];

const cursorSchema = z.tuple([z.string(), z.array(z.tuple([z.string(), z.array(z.string().nullable())]))]);

export function badCursor(): Problem {
  return new Problem("invalid", "cursor: does not belong to this list and sort. Start again from the first page.");
}

/** Where each of a list's parts has got to, and under which sort. */
export function encodeCursor(sort: string, positions: Map<string, Position>): string {
  return Buffer.from(JSON.stringify([sort, [...positions]])).toString("base64url");
}

export function decodeCursor(sort: string, cursor: string | undefined): Map<string, Position> {
  if (cursor === undefined) return new Map();
  try {
    const [madeFor, positions] = cursorSchema.parse(JSON.parse(Buffer.from(cursor, "base64url").toString()));
    if (madeFor === sort) return new Map(positions);
  } catch {
    // Reported below, like a cursor of another sort.
  }
  throw badCursor();
}
