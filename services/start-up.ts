import { migrate } from "@/db/migrate";
import { store } from "@/db/store";
import { Problem } from "@/lib/problem";
import { settings } from "@/lib/settings";
import { toProblem } from "@/lib/to-problem";
import { createAdminFromEnvironment } from "./accounts/first-admin";
import { registerEnvironmentSource } from "./sources/environment-source";

/** What every command does first. */
export async function startUp(): Promise<void> {
  const { DATABASE_URL } = settings();
  try {
    await migrate(store());
  } catch (error) {
    const problem = toProblem(error);
    throw problem && DATABASE_URL ? new Problem(problem.kind, `DATABASE_URL: ${problem.message}`) : error;
  }
  await registerEnvironmentSource();
  await createAdminFromEnvironment();
}
