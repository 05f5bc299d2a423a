import { setMaxListeners } from "node:events";

/** Aborts at the first SIGTERM or Ctrl+C, so that work can finish its batch. The same signal again ends the process. */
export function stopSignal(): AbortSignal {
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  for (const name of ["SIGTERM", "SIGINT"]) process.once(name, () => stop.abort());
  return stop.signal;
}
