import type { ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";
import { ActionButton, Form, SubmitButton } from "@/components/ui/form";
import type { UserItem } from "@/db/queries/accounts/list-users";
import type { ActionResult } from "@/lib/action-result";
import { RoleField } from "./role-field";
import { type WelcomeAction, WelcomeForm } from "./welcome-form";

type Action = (form: FormData) => Promise<ActionResult<void>>;

export type UserActions = { changeRole: Action; disable: Action; enable: Action; resetPassword: WelcomeAction };

type Props = { user: UserItem; isSelf: boolean; origin: string; actions: UserActions };

const LOOK = { variant: "ghost", size: "sm" } as const;

export function UserControls({ user: { email, role, state }, isSelf, origin, actions }: Props): ReactNode {
  if (state === "disabled") {
    return (
      <ActionButton action={actions.enable} fields={{ email }} {...LOOK}>
        Enable
      </ActionButton>
    );
  }
  const emailField = <input type="hidden" name="email" value={email} />;
  return (
    <>
      <Dialog title="Change role" description={email} trigger="Change role" {...LOOK}>
        <Form action={actions.changeRole}>
          {emailField}
          <RoleField role={role} />
          <SubmitButton>Save</SubmitButton>
        </Form>
      </Dialog>
      {!isSelf && (
        <Dialog
          title="New password link"
          description={email}
          trigger={state === "invited" ? "New link" : "Reset password"}
          {...LOOK}
        >
          <WelcomeForm action={actions.resetPassword} origin={origin}>
            {emailField}
            <p>Their password, sign-ins, API tokens and earlier links stop working at once.</p>
            <SubmitButton variant="danger">Reset and create link</SubmitButton>
          </WelcomeForm>
        </Dialog>
      )}
      <Dialog title="Disable account" description={email} trigger="Disable" {...LOOK}>
        <Form action={actions.disable}>
          {emailField}
          <p>
            They are signed out at once, and their API tokens and share links are revoked. You can enable the account
            again.
          </p>
          <SubmitButton variant="danger">Disable account</SubmitButton>
        </Form>
      </Dialog>
    </>
  );
}
