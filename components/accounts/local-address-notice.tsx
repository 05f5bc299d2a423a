import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { isLoopbackUrl } from "@/lib/web/loopback";

export function LocalAddressNotice({ url }: { url: string }): ReactNode {
  if (!isLoopbackUrl(url)) return null;
  return (
    <Notice tone="warn" title="Only this machine can open the link">
      Its address is {new URL(url).host}. For others, serve Stormlog at an address that they can reach and set AUTH_URL
      to it.
    </Notice>
  );
}
