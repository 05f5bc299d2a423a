"use client";

import type { ReactNode } from "react";
import { PageFailure } from "@/components/shell/page-failure";

export default function ErrorPage({ retry }: { retry: () => void }): ReactNode {
  return (
    <main>
      <PageFailure retry={retry} />
    </main>
  );
}
