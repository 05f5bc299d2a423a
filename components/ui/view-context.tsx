"use client";

import { createContext, type ReactNode, useContext, useEffect, useMemo, useState } from "react";
import { BROWSER_ZONE_COOKIE, browserTimeZone } from "@/lib/time/browser-zone";
import { DAY, SECOND } from "@/lib/time/duration";

/** Who is looking, and by which clock. A visitor came by a share link and can open no other page. */
type View = { timeZone: string; now: number; visitor: boolean; arrangement?: Arrangement };

/** The sort and columns that a share link stores, by parameter. They hold until the address names others. */
type Arrangement = Record<string, string>;

const ViewContext = createContext<View>({ timeZone: "UTC", now: 0, visitor: false });

const TICK = 15 * SECOND;
const COOKIE_SECONDS = (365 * DAY) / SECOND;

export function useView(): View {
  return useContext(ViewContext);
}

/** Runs on from the server's time, so a browser with a wrong clock still says "5 min ago" rightly. */
function useServerClock(renderedAt: number): number {
  const [ticked, setTicked] = useState(renderedAt);
  useEffect(() => {
    const skew = renderedAt - Date.now();
    const timer = setInterval(() => setTicked(Date.now() + skew), TICK);
    return () => clearInterval(timer);
  }, [renderedAt]);
  return Math.max(ticked, renderedAt);
}

type Props = { timeZone: string; renderedAt: number; children: ReactNode };

/** Hydrates with the server's zone and time, and only then turns to the browser's zone. */
export function ViewProvider({ timeZone: assumedZone, renderedAt, children }: Props): ReactNode {
  const [timeZone, setTimeZone] = useState(assumedZone);
  const now = useServerClock(renderedAt);

  useEffect(() => {
    const zone = browserTimeZone();
    if (zone === assumedZone) return;
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP.
    document.cookie = `${BROWSER_ZONE_COOKIE}=${encodeURIComponent(zone)};path=/;max-age=${COOKIE_SECONDS};samesite=lax`;
    setTimeZone(zone);
  }, [assumedZone]);

  const view = useMemo(() => ({ timeZone, now, visitor: false }), [timeZone, now]);
  return <ViewContext value={view}>{children}</ViewContext>;
}

/** Shows times in the zone that a person chose. Without one they stay in the browser's. */
export function ChosenZone({ timeZone, children }: { timeZone: string | null; children: ReactNode }): ReactNode {
  const outer = useView();
  const view = useMemo(() => ({ ...outer, timeZone: timeZone ?? outer.timeZone }), [outer, timeZone]);
  return <ViewContext value={view}>{children}</ViewContext>;
}

export function VisitorView({ arrangement, children }: { arrangement: Arrangement; children: ReactNode }): ReactNode {
  const outer = useView();
  const view = useMemo(() => ({ ...outer, visitor: true, arrangement }), [outer, arrangement]);
  return <ViewContext value={view}>{children}</ViewContext>;
}
