import { setTimeout as sleep } from "node:timers/promises";
import type { Sql } from "postgres";

/** Holds up the commit of any transaction that makes a certain change, so that a test can act at that very moment. */
export async function closeCommitGate(sql: Sql, change: string, when = "true") {
  await sql.unsafe(`
    create sequence gate minvalue 0 start 0;
    create function wait_at_gate() returns trigger language plpgsql as $$ begin
      while (select last_value from gate) = 0 loop perform pg_sleep(0.01); end loop;
      return null;
    end $$;
    create constraint trigger gate after ${change} initially deferred
      for each row when (${when}) execute function wait_at_gate()`);

  const findWaiting = async (): Promise<number | undefined> => {
    const [waiting] =
      await sql`select pid from pg_stat_activity where datname = current_database() and wait_event = 'PgSleep'`;
    return waiting?.pid;
  };
  return {
    /** Answers the server process that waits. */
    async reached() {
      for (;;) {
        const pid = await findWaiting();
        if (pid) return pid;
        await sleep(10);
      }
    },
    open: () => sql`select setval('gate', 1)`,
    /** Ends the waiting connection, which rolls its transaction back. */
    async drop(pid: number) {
      await sql`select pg_terminate_backend(${pid}, 60000)`;
    },
  };
}
