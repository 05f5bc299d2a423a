import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/current-member";
import { NewPasswordField } from "@/components/accounts/new-password-field";
import { ROLE_LABELS } from "@/components/accounts/role-field";
import { Card } from "@/components/ui/card";
import { DefinitionList } from "@/components/ui/definition-list";
import { TextField } from "@/components/ui/fields";
import { Form, SubmitButton } from "@/components/ui/form";
import { findUser } from "@/db/queries/accounts/find-user";
import { store } from "@/db/store";
import { changePasswordAction } from "./actions";

export const metadata = { title: "Your account" };

export default async function AccountPage(): Promise<ReactNode> {
  const { name: email, role } = await requireViewer();
  const hasPassword = Boolean((await findUser(store(), email))?.passwordHash);
  const facts = [
    { term: "Email", value: email },
    { term: "Role", value: ROLE_LABELS[role] },
    { term: "Signs in with", value: hasPassword ? "A password" : "Single sign-on" },
  ];
  return (
    <>
      <Card title="Your account" className="max-w-xl">
        <DefinitionList items={facts} columns={1} />
      </Card>
      {hasPassword && (
        <Card
          title="Change password"
          description="This signs you out everywhere else and revokes your API tokens."
          className="max-w-xl"
        >
          <Form action={changePasswordAction} success="Your password has been changed." resetOnSuccess>
            <input hidden readOnly autoComplete="username" value={email} />
            <TextField
              label="Current password"
              name="current"
              type="password"
              autoComplete="current-password"
              required
            />
            <NewPasswordField label="New password" />
            <SubmitButton>Change password</SubmitButton>
          </Form>
        </Card>
      )}
    </>
  );
}
