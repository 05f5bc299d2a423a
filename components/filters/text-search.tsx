"use client";

import { LoaderCircle, Search } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useUrlParams } from "./use-url-params";

const TYPING_PAUSE_MS = 250;
const MAX_LENGTH = 500;

export function TextSearch({ label, param = "q" }: { label: string; param?: string }): ReactNode {
  const { params, setParams, pending } = useUrlParams();
  const applied = params.get(param) ?? "";
  const [text, setText] = useState(applied);
  const [lastApplied, setLastApplied] = useState(applied);

  // Back and Clear change the URL under the field. Our own change must not undo what was typed since.
  if (applied !== lastApplied) {
    setLastApplied(applied);
    if (!pending) setText(applied);
  }

  function apply(): void {
    const wanted = text.trim();
    if (wanted === applied) return;
    // Refining a search takes one step of history, not one for each pause.
    setParams({ [param]: wanted }, applied === "" ? "push" : "replace");
  }

  const applyLater = useEffectEvent(apply);
  useEffect(() => {
    if (text.trim() === applied) return;
    const timer = setTimeout(applyLater, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text, applied]);

  const Icon = pending ? LoaderCircle : Search;
  return (
    <div className="relative w-full sm:w-56">
      <Icon
        size={14}
        className={`absolute top-[9px] left-2.5 text-muted ${pending ? "motion-safe:animate-spin" : ""}`}
      />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={MAX_LENGTH}
        className="field w-full pl-8"
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) => event.key === "Enter" && apply()}
      />
    </div>
  );
}
