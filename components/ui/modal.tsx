"use client";

import { clsx } from "clsx";
import { type ComponentProps, type ReactNode, useLayoutEffect, useRef } from "react";

const FIRST_FIELD = "input:not([type=hidden]), select, textarea";

type Props = Omit<ComponentProps<"dialog">, "onClose"> & { open: boolean; onClose: () => void };

/** The browser's own modal, which traps focus and returns it. Its content exists only while it is open. */
export function Modal({ open, onClose, className, children, ...props }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);

  // Before the next key press, which may be meant for a field inside.
  useLayoutEffect(() => {
    if (!open) return dialog.current?.close();
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>(FIRST_FIELD)?.focus();
  }, [open]);

  return (
    <dialog
      ref={dialog}
      className={clsx("modal", className)}
      onClose={(event) => {
        // React hands a nested dialog's event to this one too.
        if (open && event.target === event.currentTarget) onClose();
      }}
      {...props}
    >
      {open && children}
    </dialog>
  );
}
