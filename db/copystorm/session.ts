import { sql } from "drizzle-orm";
import type { Database } from "@/db/connection";

/** What a connection is, as its server sees it. */
export type Session = {
  version: string;
  database: string;
  user: string;
  isEncrypted: boolean;
  /** Over a socket file or the loopback interface. */
  isLocal: boolean;
  isReadOnly: boolean;
};

export async function readSession(db: Database): Promise<Session> {
  const [session] = await db.execute<Session>(sql`
    select split_part(current_setting('server_version'), ' ', 1) as version,
      current_database() as database, current_user as "user",
      coalesce((select ssl from pg_stat_ssl where pid = pg_backend_pid()), false) as "isEncrypted",
      coalesce(inet_client_addr() << '127.0.0.0/8' or inet_client_addr() = '::1', true) as "isLocal",
      current_setting('transaction_read_only')::boolean as "isReadOnly"`);
  if (!session) throw new Error("A select without a table gave no row");
  return session;
}
