import { Link2Off } from "lucide-react";
import type { ReactNode } from "react";
import { EmptyState } from "@/components/ui/empty-state";

export default function ShareNotFound(): ReactNode {
  return (
    <main className="pt-[20dvh]">
      <h1 className="sr-only">Not found</h1>
      <EmptyState title="This link no longer works" icon={<Link2Off />}>
        It has expired or been revoked, or what it showed is gone. Ask whoever sent it for a new one.
      </EmptyState>
    </main>
  );
}
