import type { ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { SubmitButton } from "@/components/ui/form";
import { RoleField } from "./role-field";
import { type WelcomeAction, WelcomeForm } from "./welcome-form";

export function InviteDialog({ invite, origin }: { invite: WelcomeAction; origin: string }): ReactNode {
  return (
    <Dialog title="Invite a person" trigger="Invite" variant="primary">
      <WelcomeForm action={invite} origin={origin}>
        <TextField label="Email" name="email" type="email" autoComplete="off" required />
        <RoleField />
        <SubmitButton>Create invitation</SubmitButton>
      </WelcomeForm>
    </Dialog>
  );
}
