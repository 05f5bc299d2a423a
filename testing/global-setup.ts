import { startPostgres } from "./postgres-server";

/** Starts the PostgreSQL server on which every suite makes its own databases. */
export default async function setup() {
  const server = await startPostgres();
  process.env.STORMLOG_TEST_POSTGRES_URL = server.url;
  return () => server.remove();
}
