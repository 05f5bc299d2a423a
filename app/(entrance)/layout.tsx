import type { ReactNode } from "react";
import { Logo } from "@/components/shell/logo";

export default function EntranceLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <main className="mx-auto flex min-h-dvh w-full max-w-sm flex-col items-center gap-6 px-4 pt-[16vh] pb-8">
      <Logo />
      {children}
    </main>
  );
}
