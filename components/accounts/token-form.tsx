"use client";

import { type ReactNode, useState } from "react";
import { TextField } from "@/components/ui/fields";
import { Form, SubmitButton } from "@/components/ui/form";
import type { ActionResult } from "@/lib/action-result";
import { CopyField } from "./copy-field";
import { RoleField } from "./role-field";

type Props = { create: (form: FormData) => Promise<ActionResult<{ token: string }>>; isAdmin: boolean };

export function TokenForm({ create, isAdmin }: Props): ReactNode {
  const [token, setToken] = useState<string>();
  if (token) {
    return (
      <div className="flex flex-col gap-3">
        <p role="status">Copy the token now. Only its hash is stored, so it can't be shown again.</p>
        <CopyField label="Token" value={token} />
      </div>
    );
  }
  return (
    <Form action={create} onSuccess={(created) => setToken(created.token)} result={() => null}>
      <TextField label="Name" name="name" placeholder="Prometheus" autoComplete="off" required />
      {isAdmin ? <RoleField /> : <input type="hidden" name="role" value="viewer" />}
      <SubmitButton>Create token</SubmitButton>
    </Form>
  );
}
