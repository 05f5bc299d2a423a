import { headers } from "next/headers";
import type { ReactNode } from "react";
import { requireAdmin } from "@/app/_server/current-member";
import { InviteDialog } from "@/components/accounts/invite-dialog";
import { UserTable } from "@/components/accounts/user-table";
import { Pager } from "@/components/data-table/pager";
import { ExportLink } from "@/components/filters/export-link";
import { TextSearch } from "@/components/filters/text-search";
import { EmptyState } from "@/components/ui/empty-state";
import { Panel } from "@/components/ui/panel";
import { listUsers, userFiltersSchema } from "@/db/queries/accounts/list-users";
import { fieldsOf, parseInput } from "@/lib/input";
import { publicOrigin } from "@/lib/web/addresses";
import {
  changeRoleAction,
  disableUserAction,
  enableUserAction,
  inviteUserAction,
  resetPasswordAction,
} from "./actions";

export const metadata = { title: "People" };

const actions = {
  changeRole: changeRoleAction,
  disable: disableUserAction,
  enable: enableUserAction,
  resetPassword: resetPasswordAction,
};

export default async function UsersPage({ searchParams }: PageProps<"/settings/users">): Promise<ReactNode> {
  const admin = await requireAdmin();
  const origin = publicOrigin(await headers());
  const controls = (
    <>
      <TextSearch label="Search people" />
      <ExportLink href="/api/v1/users?format=csv" />
      <InviteDialog invite={inviteUserAction} origin={origin} />
    </>
  );
  return (
    <Panel flush title="People" description="A change holds from the person's very next request." actions={controls}>
      {async () => {
        const { items, nextCursor } = await listUsers(
          admin,
          parseInput(userFiltersSchema, fieldsOf(await searchParams)),
        );
        if (items.length === 0) return <EmptyState title="Nobody matches">Try another part of the address.</EmptyState>;
        return (
          <>
            <UserTable users={items} ownEmail={admin.name} origin={origin} actions={actions} />
            <Pager nextCursor={nextCursor} />
          </>
        );
      }}
    </Panel>
  );
}
