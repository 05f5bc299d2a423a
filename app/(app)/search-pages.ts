import type { SearchPage } from "@/components/search/palette";
import { SECTIONS } from "@/components/shell/navigation";
import { hasRole, type Member } from "@/lib/access";
import { tabsFor } from "./settings/tabs";

/** The pages that Ctrl+K offers. */
export function searchPages(member: Member): SearchPage[] {
  const sections = SECTIONS.filter(({ adminOnly }) => !adminOnly || hasRole(member, "admin"));
  return [
    ...sections.map(({ label, href }) => ({ label, href })),
    { label: "Compare jobs", href: "/jobs/compare" },
    ...tabsFor(member).map((tab) => ({ ...tab, hint: "Settings" })),
  ];
}
