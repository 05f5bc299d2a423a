"use client";

import { clsx } from "clsx";
import { type MouseEvent, type ReactNode, useEffect, useId, useRef, useState } from "react";
import { Button, type ButtonLook } from "./button";

type Props = ButtonLook & {
  /** The content of the button that opens it. */
  trigger: ReactNode;
  /** The button's name, where its content is only an icon. */
  label?: string;
  align?: "start" | "end";
  panelClassName?: string;
  children: ReactNode;
};

function closeAfterChoice({ target, currentTarget }: MouseEvent<HTMLElement>): void {
  if (target instanceof Element && target.closest("a, [data-closes]")) currentTarget.hidePopover();
}

export function closePopoverAround(element: Element): void {
  element.closest<HTMLElement>("[popover]")?.hidePopover();
}

/** The browser's own popover. Its content exists only while it is open, so a long menu costs a page nothing. */
export function Popover({ trigger, label, align = "start", panelClassName, children, ...look }: Props): ReactNode {
  const id = useId();
  const panel = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);

  // The button works before the page has hydrated.
  useEffect(() => setOpen(panel.current?.matches(":popover-open") ?? false), []);

  return (
    <>
      <Button {...look} popoverTarget={id} aria-label={label} title={label}>
        {trigger}
      </Button>
      {/* biome-ignore lint/a11y: this only hears clicks on the links and buttons inside, which keys also make. */}
      <div
        ref={panel}
        id={id}
        popover="auto"
        data-align={align}
        className={clsx("popover", panelClassName)}
        onClick={closeAfterChoice}
        onToggle={({ currentTarget }) => setOpen(currentTarget.matches(":popover-open"))}
      >
        {open && children}
      </div>
    </>
  );
}
