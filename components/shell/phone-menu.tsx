"use client";

import { Menu, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Modal } from "@/components/ui/modal";

export function PhoneMenu({ children }: { children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="ghost" aria-label="Menu" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Menu size={18} />
      </Button>
      <Modal
        open={open}
        onClose={() => setOpen(false)}
        onClick={({ target }) => {
          if (target instanceof Element && target.closest("a")) setOpen(false);
        }}
        aria-label="Menu"
        closedby="any"
        className="ml-auto h-dvh max-h-none w-72 border-y-0 border-r-0"
      >
        <Button variant="ghost" aria-label="Close" className="absolute top-3 right-2" onClick={() => setOpen(false)}>
          <X size={18} />
        </Button>
        {children}
      </Modal>
    </>
  );
}
