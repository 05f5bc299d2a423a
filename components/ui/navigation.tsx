"use client";

// A click takes about a tenth of a second from press to release, which is time enough to fetch the page. Next's own
// prefetching would keep that page for half a minute, so here the press starts a real navigation that only the click lets show.
import { useRouter } from "next/navigation";
import {
  createContext,
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
  startTransition,
  use,
  useMemo,
  useRef,
  useState,
} from "react";

/** A longer press is given up, so that what its click shows is fresh. */
const LONGEST_PRESS_MS = 500;

type Destination = [href: string, options: { scroll: boolean }];

interface Navigation {
  /** For the press of something whose click will call `push` with the same destination. */
  anticipate(press: PointerEvent, ...destination: Destination): void;
  push(...destination: Destination): void;
}

interface Press {
  href: string;
  reveal(): void;
  timer: ReturnType<typeof setTimeout>;
}

const NavigationContext = createContext<Navigation | null>(null);

export function useNavigation(): Navigation {
  const navigation = use(NavigationContext);
  if (!navigation) throw new Error("There is no NavigationProvider above this component");
  return navigation;
}

export function isPlainClick({ button, metaKey, ctrlKey, shiftKey, altKey }: MouseEvent): boolean {
  return button === 0 && !(metaKey || ctrlKey || shiftKey || altKey);
}

/** React shows nothing of a transition while any part of it waits. */
function Curtain({ until }: { until: Promise<void> | null }): ReactNode {
  if (until) use(until);
  return null;
}

export function NavigationProvider({ children }: { children: ReactNode }): ReactNode {
  const router = useRouter();
  const [click, setClick] = useState<Promise<void> | null>(null);
  const pressed = useRef<Press | null>(null);

  const navigation = useMemo((): Navigation => {
    function endPress(next: (press: Press | null) => void): void {
      const press = pressed.current;
      pressed.current = null;
      clearTimeout(press?.timer);
      startTransition(() => {
        if (press) setClick(null);
        next(press);
      });
    }

    function giveUp(): void {
      endPress(() => router.replace(location.href, { scroll: false }));
    }

    return {
      anticipate(event, href, options): void {
        // Most touches are the start of a scroll.
        if (event.pointerType !== "mouse" || !isPlainClick(event)) return;
        endPress(() => {
          const timer = setTimeout(giveUp, LONGEST_PRESS_MS);
          const clicked = new Promise<void>((reveal) => {
            pressed.current = { href, reveal, timer };
          });
          setClick(clicked);
          router.push(href, options);
        });
      },
      push: (href, options) =>
        endPress((press) => (press?.href === href ? press.reveal() : router.push(href, options))),
    };
  }, [router]);

  return (
    <NavigationContext value={navigation}>
      {children}
      <Curtain until={click} />
    </NavigationContext>
  );
}
