import { createInterface } from "node:readline";
import { Command, Option } from "commander";
import { COMMAND_LINE, ROLES } from "@/lib/access";
import { Problem } from "@/lib/problem";
import { publicOrigin } from "@/lib/web/addresses";
import { inviteUser } from "@/services/accounts/invite-user";
import type { Welcome } from "@/services/accounts/password-links";
import { resetPassword } from "@/services/accounts/reset-password";
import { startUp } from "@/services/start-up";
import type { Verb } from "@/services/verb";

interface Options {
  role?: string;
  passwordStdin?: boolean;
}

// Never an argument, which other users of the machine could read.
const passwordOption = new Option("--password-stdin", "read the password from standard input, and print no link");

export const userCommand = new Command("user").description("manage accounts");

userCommand
  .command("add <email>")
  .description("add an account and print a one-time link to choose its password")
  .addOption(new Option("--role <role>", "what the account may do").choices(ROLES).default("viewer"))
  .addOption(passwordOption)
  .action((email, options) => welcome(inviteUser, email, options));

userCommand
  .command("reset-password <email>")
  .description("end an account's password, sign-ins and tokens, and print a one-time link to choose a new password")
  .addOption(passwordOption)
  .action((email, options) => welcome(resetPassword, email, options));

async function welcome(verb: Verb<Welcome>, address: string, { role, passwordStdin }: Options): Promise<void> {
  const password = passwordStdin ? await readPassword() : undefined;
  await startUp();
  const { email, path } = await verb(COMMAND_LINE, { email: address, role, password });
  console.log(path ? `${email} can choose a password at ${publicOrigin()}${path}` : `${email} can sign in now.`);
}

async function readPassword(): Promise<string> {
  for await (const line of createInterface({ input: process.stdin })) return line;
  throw new Problem("invalid", "--password-stdin: standard input is empty.");
}
