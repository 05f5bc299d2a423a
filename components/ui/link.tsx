"use client";

import NextLink from "next/link";
import type { ComponentProps, ReactNode } from "react";
import { useView } from "./view-context";

export type LinkProps = Omit<ComponentProps<typeof NextLink>, "href"> & { href: string };

const WITHIN_SHARE = /^(\?|#|\/share\/)/;
const LINK_LOOKS = /(^|\s)(row-)?link(?=\s|$)/g;

export function canFollow(href: string, visitor: boolean): boolean {
  return !visitor || WITHIN_SHARE.test(href);
}

/** Prefetching is off: a list of 50 links would otherwise start 50 renders, each with queries on the source. */
export function Link({ href, prefetch = false, ...props }: LinkProps): ReactNode {
  const { visitor } = useView();
  if (canFollow(href, visitor)) {
    return <NextLink href={href} prefetch={prefetch} scroll={!href.startsWith("?")} {...props} />;
  }
  return (
    <span className={props.className?.replace(LINK_LOOKS, "")} style={props.style} title={props.title}>
      {props.children}
    </span>
  );
}
