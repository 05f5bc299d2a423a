import type { ReactNode } from "react";
import { SearchButton } from "@/components/search/search-button";
import { Link } from "@/components/ui/link";
import { Logo } from "./logo";
import { PhoneMenu } from "./phone-menu";
import { SectionLinks } from "./section-links";

type Props = {
  isAdmin: boolean;
  sourceKinds: string[];
  timeZoneMenu?: ReactNode;
  savedViews?: ReactNode;
  userMenu?: ReactNode;
  /** Stands above every page. */
  banner?: ReactNode;
  children: ReactNode;
};

export function Shell({
  isAdmin,
  sourceKinds,
  timeZoneMenu,
  savedViews,
  userMenu,
  banner,
  children,
}: Props): ReactNode {
  const home = (
    <Link href="/" className="w-fit rounded-md px-1 py-1">
      <Logo />
    </Link>
  );
  const sidebar = (
    <div className="flex h-full flex-col gap-3 overflow-y-auto p-3">
      {home}
      <SearchButton />
      <SectionLinks isAdmin={isAdmin} sourceKinds={sourceKinds} />
      {savedViews}
      <div className="mt-auto flex flex-col gap-0.5">
        {timeZoneMenu}
        {userMenu}
      </div>
    </div>
  );
  return (
    <div className="lg:flex">
      <a href="#content" className="button fixed top-2 left-2 z-50 bg-accent-fill text-white not-focus:sr-only">
        Skip to content
      </a>
      <aside aria-label="Sidebar" className="sticky top-0 hidden h-dvh w-52 shrink-0 pt-1.5 lg:block">
        {sidebar}
      </aside>
      <header className="flex h-12 items-center justify-between border-b bg-surface px-3 lg:hidden">
        {home}
        <PhoneMenu>{sidebar}</PhoneMenu>
      </header>
      <main id="content" className="min-w-0 flex-1 lg:border-l">
        {banner}
        {children}
      </main>
    </div>
  );
}
