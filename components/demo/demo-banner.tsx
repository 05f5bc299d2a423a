import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { paths } from "@/lib/paths";

export function DemoBanner({ canManage = false }: { canManage?: boolean }): ReactNode {
  return (
    <p role="note" className="flex items-start gap-2 border-b bg-info-soft px-4 py-1.5 text-xs md:px-6">
      <FlaskConical size={14} className="mt-px shrink-0 text-info" />
      <span>
        Everything in the <strong className="font-semibold">demo</strong> sources is invented.{" "}
        {canManage && (
          <Link href={paths.settings("sources")} className="link underline">
            Connect your own database, or remove the demo
          </Link>
        )}
      </span>
    </p>
  );
}
