import type { ReactNode } from "react";
import { SelectField } from "@/components/ui/fields";
import type { Role } from "@/lib/access";

export const ROLE_LABELS: Record<Role, string> = { viewer: "Viewer", admin: "Admin" };

const OPTIONS = Object.entries(ROLE_LABELS).map(([value, label]) => ({ value, label }));

export function RoleField({ role = "viewer" }: { role?: Role }): ReactNode {
  return (
    <SelectField
      label="Role"
      name="role"
      options={OPTIONS}
      defaultValue={role}
      hint="A viewer reads logs. An admin also purges, shares, sees field history and changes settings."
    />
  );
}
