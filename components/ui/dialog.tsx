"use client";

import { clsx } from "clsx";
import { X } from "lucide-react";
import { createContext, type ReactNode, useContext, useId, useState } from "react";
import { Button, type ButtonLook } from "./button";
import { Modal } from "./modal";

const CloseContext = createContext<(() => void) | null>(null);

/** Closes the dialog around the caller; null outside one. */
export function useCloseDialog(): (() => void) | null {
  return useContext(CloseContext);
}

type Props = ButtonLook & {
  title: string;
  description?: ReactNode;
  /** The content of a button that opens the dialog. Without it, pass `open` and `onClose`. */
  trigger?: ReactNode;
  open?: boolean;
  onClose?: () => void;
  wide?: boolean;
  children: ReactNode;
};

export function Dialog({ title, description, trigger, open, onClose, wide, children, ...look }: Props): ReactNode {
  const [triggered, setTriggered] = useState(false);
  const titleId = useId();

  function close(): void {
    setTriggered(false);
    onClose?.();
  }

  return (
    <>
      {trigger && (
        <Button {...look} aria-haspopup="dialog" onClick={() => setTriggered(true)}>
          {trigger}
        </Button>
      )}
      <Modal
        open={open ?? triggered}
        onClose={close}
        aria-labelledby={titleId}
        className={clsx("m-auto w-[calc(100vw-2rem)] rounded-xl p-5", wide ? "max-w-3xl" : "max-w-md")}
      >
        <div className="mb-4 pr-8">
          <h2 id={titleId} className="text-base font-semibold wrap-anywhere">
            {title}
          </h2>
          {description && <div className="mt-0.5 text-muted">{description}</div>}
        </div>
        <CloseContext value={close}>{children}</CloseContext>
        <Button variant="ghost" size="sm" aria-label="Close" className="absolute top-4 right-3" onClick={close}>
          <X />
        </Button>
      </Modal>
    </>
  );
}
