import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { PlainTable } from "@/components/ui/plain-table";
import { Time } from "@/components/ui/time";
import type { UserItem } from "@/db/queries/accounts/list-users";
import { ROLE_LABELS } from "./role-field";
import { type UserActions, UserControls } from "./user-controls";

const HEADERS = ["Email", "Role", "State", "Last sign-in", { label: "Actions", hidden: true }];

const STATES: Record<UserItem["state"], ReactNode> = {
  active: <Badge tone="ok">Active</Badge>,
  invited: <Badge tone="info">Invited</Badge>,
  disabled: <Badge>Disabled</Badge>,
};

type Props = { users: UserItem[]; ownEmail: string; origin: string; actions: UserActions };

export function UserTable({ users, ownEmail, origin, actions }: Props): ReactNode {
  return (
    <PlainTable label="People" headers={HEADERS}>
      {users.map((user) => (
        <tr key={user.email}>
          <td className="font-medium">
            {user.email} {user.email === ownEmail && <span className="font-normal text-muted">(you)</span>}
          </td>
          <td>{ROLE_LABELS[user.role]}</td>
          <td>{STATES[user.state]}</td>
          <td>
            <Time value={user.lastSignInAt} show="relative" />
          </td>
          <td>
            <div className="flex justify-end gap-1">
              <UserControls user={user} isSelf={user.email === ownEmail} origin={origin} actions={actions} />
            </div>
          </td>
        </tr>
      ))}
    </PlainTable>
  );
}
