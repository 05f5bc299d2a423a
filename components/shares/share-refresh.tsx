"use client";

import { useRefresh } from "@/components/filters/use-refresh";

const REFRESH_SECONDS = 5;

/** Can't be paused, since it is also what closes an open page whose link has been revoked. */
export function ShareRefresh(): null {
  useRefresh(REFRESH_SECONDS);
  return null;
}
