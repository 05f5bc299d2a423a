import type { ReactNode } from "react";
import { choosePasswordAction } from "@/app/(entrance)/actions";
import { EntranceCard } from "@/components/accounts/entrance-card";
import { NewPasswordField } from "@/components/accounts/new-password-field";
import { SingleSignOnLink } from "@/components/accounts/single-sign-on-link";
import { ButtonLink } from "@/components/ui/button";
import { TextField } from "@/components/ui/fields";
import { Form, SubmitButton } from "@/components/ui/form";
import { store } from "@/db/store";
import { paths } from "@/lib/paths";
import { findPasswordLink } from "@/services/accounts/password-links";

export const metadata = { title: "Choose a password" };

/** Opening the link doesn't spend it, since mail scanners open links too. */
export default async function WelcomePage({ params }: PageProps<"/welcome/[token]">): Promise<ReactNode> {
  const { token } = await params;
  const email = (await findPasswordLink(store(), token))?.email;
  if (!email) {
    return (
      <EntranceCard
        title="This link no longer works"
        description="It has been used or has expired. An admin can make a new one."
      >
        <ButtonLink href={paths.login()}>Go to sign-in</ButtonLink>
      </EntranceCard>
    );
  }
  return (
    <EntranceCard title="Choose a password">
      <Form action={choosePasswordAction}>
        <input type="hidden" name="token" value={token} />
        <TextField label="Email" autoComplete="username" value={email} readOnly />
        <NewPasswordField />
        <SubmitButton className="w-full">Save and sign in</SubmitButton>
      </Form>
      <SingleSignOnLink next="/" />
    </EntranceCard>
  );
}
