import postgres, { type Sql } from "postgres";
import { loadWorkload } from "@/services/demo/load-workload";
import type { Workload } from "@/services/demo/stories/workload-story";

/** The benchmark's databases on one PostgreSQL server. Their names all start with `bench_`. */
export class Databases {
  private readonly server: Sql;

  constructor(private readonly serverUrl: string) {
    this.server = this.connect(new URL(serverUrl).pathname.slice(1));
  }

  url(name: string): string {
    return new URL(`/${name}`, this.serverUrl).href;
  }

  connect(name: string): Sql {
    return postgres(this.url(name), {
      max: 2,
      idle_timeout: 1,
      onnotice: () => {},
      connection: { TimeZone: "UTC", jit: "off" },
    });
  }

  /** False if it was there already. */
  async ensure(name: string): Promise<boolean> {
    if ((await this.server`select from pg_database where datname = ${name}`).count > 0) return false;
    await this.server`create database ${this.server(name)}`;
    return true;
  }

  async ensureWorkload(workload: Workload): Promise<string> {
    const name = `bench_${workload}`;
    if (await this.ensure(name)) {
      console.log(`Generating the ${workload} workload`);
      const sql = this.connect(name);
      await loadWorkload(sql, workload).finally(() => sql.end());
    }
    return name;
  }

  /** A copy that a case may change. */
  async copy(name: string): Promise<string> {
    const copy = `${name}_copy`;
    await this.drop(copy);
    await this.server`select pg_terminate_backend(pid) from pg_stat_activity where datname = ${name}`;
    await this.server`create database ${this.server(copy)} template ${this.server(name)} strategy file_copy`;
    return copy;
  }

  async drop(name: string): Promise<void> {
    await this.server`drop database if exists ${this.server(name)} with (force)`;
  }
}
