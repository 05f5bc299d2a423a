import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { currentMember } from "@/app/_server/current-member";
import { signInAction } from "@/app/(entrance)/actions";
import { EntranceCard } from "@/components/accounts/entrance-card";
import { SingleSignOnLink } from "@/components/accounts/single-sign-on-link";
import { TextField } from "@/components/ui/fields";
import { Form, SubmitButton } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { hasEnabledUsers } from "@/db/queries/accounts/find-user";
import { store } from "@/db/store";
import { SSO_REFUSALS } from "@/lib/accounts/sso-refusals";
import { localPath } from "@/lib/web/addresses";

export const metadata = { title: "Sign in" };

const REFUSALS = new Map(Object.entries(SSO_REFUSALS));
const FAILURE = "The sign-in did not complete. Try again; if it keeps failing, the server's log has the cause.";

export default async function LoginPage({ searchParams }: PageProps<"/login">): Promise<ReactNode> {
  const { next: asked, error } = await searchParams;
  const next = localPath(asked) ?? "/";
  if (await currentMember()) redirect(next);

  return (
    <EntranceCard title="Welcome back">
      {!(await hasEnabledUsers(store())) && (
        <Notice tone="info">
          Nobody can sign in yet. Open the set-up link that <code>stormlog serve</code> printed when it started.
        </Notice>
      )}
      {error && (
        <Notice tone="danger" role="alert">
          {REFUSALS.get(String(error)) ?? FAILURE}
        </Notice>
      )}
      <Form action={signInAction}>
        <input type="hidden" name="next" value={next} />
        <TextField label="Email" name="email" type="email" autoComplete="username" required autoFocus />
        <TextField label="Password" name="password" type="password" autoComplete="current-password" required />
        <SubmitButton className="w-full">Sign in</SubmitButton>
      </Form>
      <SingleSignOnLink next={next} />
    </EntranceCard>
  );
}
