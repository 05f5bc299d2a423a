import { redirect } from "next/navigation";
import { requireViewer } from "@/app/_server/current-member";
import { paths } from "@/lib/paths";
import { tabsFor } from "./tabs";

export default async function SettingsPage(): Promise<never> {
  const [first] = tabsFor(await requireViewer());
  redirect(first?.href ?? paths.overview());
}
