import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "./link";
import { PageTools } from "./page-tools";
import { ZoneNote } from "./time";

type Crumb = { label: string; href: string };

type Props = {
  title: ReactNode;
  /** The page's answer in one sentence, before the evidence. */
  conclusion?: ReactNode;
  badge?: ReactNode;
  actions?: ReactNode;
  breadcrumb?: Crumb[];
  children?: ReactNode;
};

function Breadcrumb({ crumbs }: { crumbs: Crumb[] }): ReactNode {
  return (
    <nav aria-label="Breadcrumb" className="mb-1 flex flex-wrap items-center gap-1 text-muted">
      {crumbs.map(({ label, href }) => (
        <span key={href} className="flex min-w-0 items-center gap-1">
          <Link href={href} className="row-link truncate py-0.5 font-normal">
            {label}
          </Link>
          <ChevronRight size={12} />
        </span>
      ))}
    </nav>
  );
}

export function Page({ title, conclusion, badge, actions, breadcrumb, children }: Props): ReactNode {
  return (
    <div className="mx-auto flex w-full max-w-[110rem] flex-col gap-4 px-4 py-5 md:px-6">
      <header>
        {breadcrumb && <Breadcrumb crumbs={breadcrumb} />}
        <div className="flex flex-wrap items-start gap-x-4 gap-y-3">
          <div className="min-w-0 flex-1 basis-72">
            <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
              <h1 className="text-xl font-semibold tracking-tight wrap-anywhere">{title}</h1>
              {badge}
            </div>
            {conclusion && <div className="mt-0.5 wrap-anywhere text-muted">{conclusion}</div>}
          </div>
          <div className="flex flex-wrap items-center gap-2 empty:hidden">
            {actions}
            <PageTools />
          </div>
        </div>
      </header>
      {children}
      <ZoneNote />
    </div>
  );
}
