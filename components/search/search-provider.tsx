"use client";

import { createContext, lazy, type ReactNode, Suspense, useCallback, useContext, useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { Modal } from "@/components/ui/modal";
import type { SearchPage } from "./palette";

const Palette = lazy(async () => ({ default: (await import("./palette")).Palette }));

const OpenSearchContext = createContext<() => void>(() => {});

export function useOpenSearch(): () => void {
  return useContext(OpenSearchContext);
}

/** Opens the search on Ctrl+K. Its code is fetched on first use. */
export function SearchProvider({ pages, children }: { pages: SearchPage[]; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  const [text, setText] = useState("");
  const show = useCallback(() => {
    setText("");
    setOpen(true);
  }, []);

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "k") return;
      event.preventDefault();
      flushSync(show);
    }
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, [show]);

  // What is typed while the code is on its way must not be lost.
  const waiting = (
    <input aria-label="Find" className="palette-input" value={text} onChange={(event) => setText(event.target.value)} />
  );
  return (
    <OpenSearchContext value={show}>
      {children}
      <Modal
        open={open}
        onClose={() => setOpen(false)}
        closedby="any"
        aria-label="Find"
        className="mx-auto mt-[12dvh] w-[calc(100vw-2rem)] max-w-xl rounded-xl"
      >
        <Suspense fallback={waiting}>
          <Palette pages={pages} text={text} onTextChange={setText} onDone={() => setOpen(false)} />
        </Suspense>
      </Modal>
    </OpenSearchContext>
  );
}
