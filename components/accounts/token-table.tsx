import type { ReactNode } from "react";
import { PlainTable } from "@/components/ui/plain-table";
import { Time } from "@/components/ui/time";
import type { ApiTokenItem } from "@/db/queries/accounts/list-api-tokens";
import { type RevokeAction, RevokeDialog } from "./revoke-dialog";
import { ROLE_LABELS } from "./role-field";

const HEADERS = ["Name", "Owner", "Role", "Created", "Last used", { label: "Actions", hidden: true }];

export function TokenTable({ tokens, revoke }: { tokens: ApiTokenItem[]; revoke: RevokeAction }): ReactNode {
  return (
    <PlainTable label="API tokens" headers={HEADERS}>
      {tokens.map(({ id, name, owner, role, createdAt, lastUsedAt }) => (
        <tr key={id}>
          <td className="font-medium">{name}</td>
          <td>{owner}</td>
          <td>{ROLE_LABELS[role]}</td>
          <td>
            <Time value={createdAt} />
          </td>
          <td>
            <Time value={lastUsedAt} show="relative" />
          </td>
          <td>
            <div className="flex justify-end">
              <RevokeDialog what="token" name={name} id={id} revoke={revoke} />
            </div>
          </td>
        </tr>
      ))}
    </PlainTable>
  );
}
