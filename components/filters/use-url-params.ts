import { useRouter, useSearchParams } from "next/navigation";
import { useMemo, useOptimistic, useTransition } from "react";
import { type ParamChanges, withParams } from "@/lib/search-params";

type UrlParams = {
  /** Holds a change at once, while the server is still answering it. */
  params: URLSearchParams;
  setParams: (changes: ParamChanges, history?: "push" | "replace") => void;
  pending: boolean;
};

export function useUrlParams(): UrlParams {
  const router = useRouter();
  const [query, setQuery] = useOptimistic(useSearchParams().toString());
  const [pending, startTransition] = useTransition();
  const params = useMemo(() => new URLSearchParams(query), [query]);

  function setParams(changes: ParamChanges, history: "push" | "replace" = "push"): void {
    const next = withParams(params, changes);
    startTransition(() => {
      setQuery(next);
      router[history](next, { scroll: false });
    });
  }

  return { params, setParams, pending };
}
