import type { ReactNode } from "react";
import { setUpAction } from "@/app/(entrance)/actions";
import { EntranceCard } from "@/components/accounts/entrance-card";
import { NewPasswordField } from "@/components/accounts/new-password-field";
import { ButtonLink } from "@/components/ui/button";
import { TextField } from "@/components/ui/fields";
import { Form, SubmitButton } from "@/components/ui/form";
import { paths } from "@/lib/paths";
import { isSetUpLinkOpen } from "@/services/accounts/first-admin";

export const metadata = { title: "Set up" };

export default async function SetUpPage({ params }: PageProps<"/set-up/[token]">): Promise<ReactNode> {
  const { token } = await params;
  if (!(await isSetUpLinkOpen(token))) {
    return (
      <EntranceCard
        title="This link no longer works"
        description="It has been used or has expired. While nobody can sign in, each start of Stormlog prints a new one."
      >
        <ButtonLink href={paths.login()}>Go to sign-in</ButtonLink>
      </EntranceCard>
    );
  }
  return (
    <EntranceCard title="Create the first admin" description="You can invite your colleagues afterwards.">
      <Form action={setUpAction}>
        <input type="hidden" name="token" value={token} />
        <TextField label="Email" name="email" type="email" autoComplete="username" required autoFocus />
        <NewPasswordField />
        <SubmitButton className="w-full">Create account</SubmitButton>
      </Form>
    </EntranceCard>
  );
}
