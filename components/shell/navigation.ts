import {
  Archive,
  Bug,
  DatabaseZap,
  History,
  LayoutDashboard,
  ListChecks,
  type LucideIcon,
  ScrollText,
  Settings,
  Stethoscope,
  Table2,
  Workflow,
} from "lucide-react";

type Section = {
  label: string;
  href: string;
  icon: LucideIcon;
  adminOnly?: boolean;
  /** Whether the source and time range follow a person there. */
  filtered?: boolean;
  /** In the sidebar only while there is a source of one of these systems. */
  kinds?: string[];
};

export const SECTIONS: Section[] = [
  { label: "Overview", href: "/", icon: LayoutDashboard, filtered: true },
  { label: "Jobs", href: "/jobs", icon: ListChecks, filtered: true },
  { label: "Tables", href: "/tables", icon: Table2, filtered: true },
  { label: "Exceptions", href: "/exceptions", icon: Bug, filtered: true },
  { label: "Medic", href: "/medic", icon: Stethoscope, filtered: true },
  { label: "Schema changes", href: "/schema-changes", icon: DatabaseZap, filtered: true },
  { label: "Field history", href: "/field-history", icon: History, filtered: true, adminOnly: true },
  { label: "Events", href: "/events", icon: ScrollText, filtered: true, kinds: ["foresight", "pega"] },
  { label: "Archival", href: "/archival", icon: Workflow, filtered: true, kinds: ["pega"] },
  { label: "Retention", href: "/retention", icon: Archive, filtered: true, adminOnly: true },
  { label: "Settings", href: "/settings", icon: Settings },
];
