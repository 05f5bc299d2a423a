import { Command, Option } from "commander";
import { findFirstAdmin, findUser } from "@/db/queries/accounts/find-user";
import type { User } from "@/db/schema/accounts";
import { store } from "@/db/store";
import { COMMAND_LINE, ROLES } from "@/lib/access";
import { Problem } from "@/lib/problem";
import { createApiToken } from "@/services/accounts/api-tokens";
import { startUp } from "@/services/start-up";

export const tokenCommand = new Command("token").description("manage API tokens");

tokenCommand
  .command("create <name>")
  .description("print a new API token")
  .option("--user <email>", "its owner (default: the first admin)")
  .addOption(new Option("--role <role>", "what it may do (default: as much as its owner)").choices(ROLES))
  .action(create);

async function create(name: string, { user, role }: { user?: string; role?: string }): Promise<void> {
  await startUp();
  const owner = await findOwner(user);
  const { token } = await createApiToken(COMMAND_LINE, { name, owner: owner.email, role: role ?? owner.role });
  console.log(token);
}

async function findOwner(email: string | undefined): Promise<User> {
  const owner = await (email ? findUser(store(), email.toLowerCase()) : findFirstAdmin(store()));
  if (owner) return owner;
  if (email) throw new Problem("not-found", `There is no account for ${email}.`);
  throw new Problem(
    "not-found",
    "There is no admin yet. Set STORMLOG_ADMIN_EMAIL and STORMLOG_ADMIN_PASSWORD, or run `stormlog user add EMAIL --role admin`.",
  );
}
