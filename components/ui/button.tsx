import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { Link, type LinkProps } from "./link";

const VARIANTS = {
  primary: "bg-accent-fill text-white shadow-raised hover:brightness-90",
  secondary: "border-line-strong bg-surface shadow-raised hover:bg-subtle",
  ghost: "text-muted hover:bg-subtle hover:text-ink",
  danger: "bg-danger-fill text-white shadow-raised hover:brightness-90",
};

export type ButtonLook = { variant?: keyof typeof VARIANTS; size?: "sm" | "md"; className?: string };

export type ButtonProps = ComponentProps<"button"> & ButtonLook;

export function buttonClass({ variant = "secondary", size = "md", className }: ButtonLook = {}): string {
  return clsx("button", VARIANTS[variant], size === "sm" && "h-7 px-2 text-xs", className);
}

export function Button({ variant, size, className, ...props }: ButtonProps): ReactNode {
  return <button type="button" className={buttonClass({ variant, size, className })} {...props} />;
}

export function ButtonLink({ variant, size, className, ...props }: LinkProps & ButtonLook): ReactNode {
  return <Link className={buttonClass({ variant, size, className })} {...props} />;
}

/** For a route that answers with a file, which the router must not try to render. */
export function DownloadLink({ variant, size, className, ...props }: ComponentProps<"a"> & ButtonLook): ReactNode {
  return <a download className={buttonClass({ variant, size, className })} {...props} />;
}
