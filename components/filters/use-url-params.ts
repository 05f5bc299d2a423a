import { useRouter, useSearchParams } from "next/navigation";
import { type PointerEvent, useMemo, useOptimistic, useTransition } from "react";
import { useNavigation } from "@/components/ui/navigation";
import { type ParamChanges, withParams } from "@/lib/search-params";

export type UrlParams = {
  /** Holds a change at once, while the server is still answering it. */
  params: URLSearchParams;
  setParams: (changes: ParamChanges, history?: "push" | "replace") => void;
  /** For the press of something whose click will make these changes. */
  anticipate: (press: PointerEvent, changes: ParamChanges) => void;
  pending: boolean;
};

const IN_PLACE = { scroll: false };

export function useUrlParams(): UrlParams {
  const router = useRouter();
  const navigation = useNavigation();
  const [query, setQuery] = useOptimistic(useSearchParams().toString());
  const [pending, startTransition] = useTransition();
  const params = useMemo(() => new URLSearchParams(query), [query]);

  function setParams(changes: ParamChanges, history: "push" | "replace" = "push"): void {
    const next = withParams(params, changes);
    startTransition(() => {
      setQuery(next);
      if (history === "push") navigation.push(next, IN_PLACE);
      else router.replace(next, IN_PLACE);
    });
  }

  function anticipate(press: PointerEvent, changes: ParamChanges): void {
    navigation.anticipate(press, withParams(params, changes), IN_PLACE);
  }

  return { params, setParams, anticipate, pending };
}
