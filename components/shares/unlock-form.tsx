import type { ReactNode } from "react";
import { EntranceCard } from "@/components/accounts/entrance-card";
import { TextField } from "@/components/ui/fields";
import { Form, SubmitButton } from "@/components/ui/form";
import type { ActionResult } from "@/lib/action-result";

type Props = { token: string; unlock: (form: FormData) => Promise<ActionResult<void>> };

export function UnlockForm({ token, unlock }: Props): ReactNode {
  return (
    <EntranceCard title="This link has a password" description="Whoever sent you the link knows it.">
      <Form action={unlock}>
        <input type="hidden" name="token" value={token} />
        <TextField label="Password" name="password" type="password" autoComplete="off" required autoFocus />
        <SubmitButton className="w-full">Open</SubmitButton>
      </Form>
    </EntranceCard>
  );
}
