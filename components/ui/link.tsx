"use client";

import type { ComponentProps, MouseEvent, PointerEvent, ReactNode } from "react";
import { isPlainClick, useNavigation } from "./navigation";
import { useView } from "./view-context";

export type LinkProps = ComponentProps<"a"> & {
  href: string;
  /** To the top of the page. A link that only changes the query doesn't, unless told to. */
  scroll?: boolean;
};

const WITHIN_SHARE = /^(\?|#|\/share\/)/;
const LINK_LOOKS = /(^|\s)(row-)?link(?=\s|$)/g;

export function canFollow(href: string, visitor: boolean): boolean {
  return !visitor || WITHIN_SHARE.test(href);
}

/** Not Next's own, which is built for prefetching: a list has hundreds of links, and each page queries the source. */
export function Link({ href, scroll = !href.startsWith("?"), onClick, ...props }: LinkProps): ReactNode {
  const { visitor } = useView();
  const navigation = useNavigation();
  if (!canFollow(href, visitor)) {
    return (
      <span className={props.className?.replace(LINK_LOOKS, "")} style={props.style} title={props.title}>
        {props.children}
      </span>
    );
  }

  function follow(event: MouseEvent<HTMLAnchorElement>): void {
    onClick?.(event);
    if (event.defaultPrevented || props.target || !isPlainClick(event)) return;
    event.preventDefault();
    navigation.push(href, { scroll });
  }
  function press(event: PointerEvent): void {
    if (!onClick && !props.target) navigation.anticipate(event, href, { scroll });
  }
  return <a href={href} onClick={follow} onPointerDown={press} {...props} />;
}
