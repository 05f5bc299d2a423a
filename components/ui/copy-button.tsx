"use client";

import { Check, Copy, X } from "lucide-react";
import { type MouseEvent, type ReactNode, useEffect, useState } from "react";
import { Button, type ButtonLook } from "./button";
import { fetchText } from "./fetch-text";

const FEEDBACK_MS = 2000;

const ICONS = {
  idle: <Copy size={14} />,
  copied: <Check size={14} className="text-ok" />,
  failed: <X size={14} className="text-danger" />,
};
const ANNOUNCEMENTS = { idle: "", copied: "Copied", failed: "Couldn't copy" };

async function writeClipboard(text: string, button: HTMLElement): Promise<void> {
  if (window.isSecureContext) return navigator.clipboard.writeText(text);
  // Browsers withhold the clipboard API over plain HTTP, which is common inside a company's network.
  const area = Object.assign(document.createElement("textarea"), { value: text, className: "sr-only" });
  button.after(area);
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  button.focus();
  if (!copied) throw new Error("The browser refused to copy");
}

type Props = ButtonLook & {
  text?: string | (() => string | Promise<string>);
  /** Where to fetch the text, when it is too long to send with the page. */
  url?: string;
  children?: ReactNode;
};

export function CopyButton({ text = "", url, children = "Copy", ...look }: Props): ReactNode {
  const [state, setState] = useState<keyof typeof ICONS>("idle");

  useEffect(() => {
    if (state === "idle") return;
    const timer = setTimeout(setState, FEEDBACK_MS, "idle");
    return () => clearTimeout(timer);
  }, [state]);

  async function read(): Promise<string> {
    if (url) return fetchText(url);
    return typeof text === "string" ? text : text();
  }

  async function copy({ currentTarget }: MouseEvent<HTMLElement>): Promise<void> {
    try {
      await writeClipboard(await read(), currentTarget);
      setState("copied");
    } catch {
      setState("failed");
    }
  }

  return (
    <Button {...look} onClick={copy}>
      {ICONS[state]}
      {children}
      <span role="status" className={state === "failed" ? "text-danger" : "sr-only"}>
        {ANNOUNCEMENTS[state]}
      </span>
    </Button>
  );
}
