import type { ReactNode } from "react";

export default function EntranceLayout({ children }: { children: ReactNode }): ReactNode {
  return <main>{children}</main>;
}
