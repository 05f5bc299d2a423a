import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import type { Stream } from "@/db/log/log";
import { paths } from "@/lib/paths";

export function JobLink({ source, stream, id }: { source: string; stream: Stream; id: string }): ReactNode {
  return (
    <Link
      href={stream === "medic" ? paths.medicRun(source, id) : paths.job(source, id)}
      className="link inline-block min-w-6 py-0.5"
    >
      {id}
    </Link>
  );
}
