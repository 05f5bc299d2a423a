/** Invented tracebacks, in the shapes that real ones take. */

export const APP_FRAMES = [
  "\tat com.example.copy.TableCopier.copy(TableCopier.java:88)",
  "\tat com.example.copy.Worker.lambda$run$0(Worker.java:31)",
].join("\n");

export function salesforceFault(code: string, message = "Something went wrong.") {
  return `[UnexpectedErrorFault [ApiFault  exceptionCode='${code}'
 exceptionMessage='${message}'
 extendedErrorDetails='{[0]}'
]
]

\tat sun.reflect.GeneratedConstructorAccessor41.newInstance(Unknown Source)
\tat java.lang.Class.newInstance(Class.java:442)
\tat com.sforce.ws.bind.TypeMapper.readSingle(TypeMapper.java:673)
${APP_FRAMES}
\tat java.lang.Thread.run(Thread.java:748)`;
}

export function databaseFault(error: string, value = "Acme") {
  return `com.example.copy.CopyException: Could not write a batch
${APP_FRAMES}
\tat java.base/java.lang.Thread.run(Thread.java:833)
Caused by: java.sql.BatchUpdateException: Batch entry 3 INSERT INTO account VALUES ('${value}') was aborted
\tat org.postgresql.jdbc.BatchResultHandler.handleError(BatchResultHandler.java:165)
\tat com.example.copy.BatchWriter.flush(BatchWriter.java:52)
\t... 3 more
Caused by: org.postgresql.util.PSQLException: ERROR: ${error}
  Detail: Failing row contains (${value}).
\tat org.postgresql.core.v3.QueryExecutorImpl.receiveErrorResponse(QueryExecutorImpl.java:2676)
\tat org.postgresql.core.v3.QueryExecutorImpl.processResults(QueryExecutorImpl.java:2366)
\tat org.postgresql.jdbc.PgStatement.executeBatch(PgStatement.java:896)
\t... 4 more`;
}

export function pegaFault(hash: string, sqlState = "08006") {
  return `2026-03-04 02:15:07,412 [   JobScheduler-pool] (archival.CaseCopier) ERROR    - Archival-CaseCopier : Claim-C-1042
com.pega.pegarules.pub.database.DatabaseException: Problem reading the case

DatabaseException caused by prior exception: org.postgresql.util.PSQLException: An I/O error occurred
 | SQL Code: 28 | SQL State: ${sqlState}

\tat com.pega.pegarules.data.internal.access.ExceptionInformation.create(ExceptionInformation.java:384) ~[prprivate-data.jar:?]
\tat com.pegarules.generated.activity.ra_action_pzcopy_${hash}.step1_circum0(ra_action_pzcopy_${hash}.java:210) ~[?:?]
Caused by: java.io.EOFException
\tat org.postgresql.core.PGStream.receiveChar(PGStream.java:443) ~[postgresql.jar:42.2]
\t... 20 more`;
}
