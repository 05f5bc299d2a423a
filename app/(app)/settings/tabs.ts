import { hasRole, type Member } from "@/lib/access";
import { paths } from "@/lib/paths";

const TABS: { label: string; page: string; adminOnly?: true }[] = [
  { label: "Sources", page: "sources", adminOnly: true },
  { label: "Alerts", page: "alerts", adminOnly: true },
  { label: "Share links", page: "shares", adminOnly: true },
  { label: "People", page: "users", adminOnly: true },
  { label: "Audit log", page: "audit", adminOnly: true },
  { label: "Your account", page: "account" },
  { label: "API tokens", page: "tokens" },
];

/** Hiding a tab is a courtesy: each page checks the role itself. */
export function tabsFor(member: Member): { label: string; href: string }[] {
  const visible = TABS.filter(({ adminOnly }) => !adminOnly || hasRole(member, "admin"));
  return visible.map(({ label, page }) => ({ label, href: paths.settings(page) }));
}
