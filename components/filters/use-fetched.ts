import { useEffect, useState } from "react";
import { fetchText } from "@/components/ui/fetch-text";

type Fetched<Answer> = { answer?: Answer; loading: boolean; failed: boolean };

/** The JSON at an address. The last answer stays while the next is on its way. */
export function useFetched<Answer>(url: string | null, delayMs = 0): Fetched<Answer> {
  const [last, setLast] = useState<{ url: string; answer?: Answer }>();

  useEffect(() => {
    if (url === null) return;
    const request = new AbortController();
    const timer = setTimeout(async () => {
      const answer = await fetchText(url, request.signal).then(JSON.parse, () => undefined);
      if (!request.signal.aborted) setLast({ url, answer });
    }, delayMs);
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [url, delayMs]);

  if (url === null) return { loading: false, failed: false };
  const settled = last?.url === url;
  return { answer: last?.answer, loading: !settled, failed: settled && last.answer === undefined };
}
