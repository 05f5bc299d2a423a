import type { Random } from "@/services/demo/generator/random";

// Invented stacks. Library frames follow the real libraries; CopyStorm's own class names are guesses.

export const WORKER = [
  "com.aslan.sfdc.extract.ExtractionManager.extractTable(ExtractionManager.java:#)",
  "com.aslan.sfdc.extract.TableWorker.call(TableWorker.java:#)",
  "java.base/java.util.concurrent.FutureTask.run(FutureTask.java:264)",
  "java.base/java.util.concurrent.ThreadPoolExecutor.runWorker(ThreadPoolExecutor.java:1136)",
  "java.base/java.util.concurrent.ThreadPoolExecutor$Worker.run(ThreadPoolExecutor.java:635)",
  "java.base/java.lang.Thread.run(Thread.java:840)",
];

export const QUERY = ["com.aslan.sfdc.partner.QueryRunner.nextBatch(QueryRunner.java:#)"];
export const DOWNLOAD = ["com.aslan.sfdc.partner.Base64Reader.download(Base64Reader.java:#)"];
export const WRITE = ["com.aslan.sfdc.extract.jdbc.RecordWriter.flush(RecordWriter.java:#)"];
export const ALTER = ["com.aslan.sfdc.extract.jdbc.SchemaUpdater.alterTable(SchemaUpdater.java:#)"];

export const SOAP = [
  "jdk.internal.reflect.GeneratedConstructorAccessor#.newInstance(Unknown Source)",
  "java.base/java.lang.reflect.Constructor.newInstance(Constructor.java:481)",
  "com.sforce.ws.bind.TypeMapper.readSingle(TypeMapper.java:674)",
  "com.sforce.ws.bind.TypeMapper.readObject(TypeMapper.java:557)",
  "com.sforce.ws.transport.SoapConnection.parseDetail(SoapConnection.java:250)",
  "com.sforce.ws.transport.SoapConnection.createException(SoapConnection.java:224)",
  "com.sforce.ws.transport.SoapConnection.receive(SoapConnection.java:163)",
  "com.sforce.ws.transport.SoapConnection.send(SoapConnection.java:108)",
  "com.sforce.soap.partner.PartnerConnection.queryAll(PartnerConnection.java:1298)",
];

export const SOCKET = [
  "java.base/sun.nio.ch.NioSocketImpl.timedRead(NioSocketImpl.java:288)",
  "java.base/sun.nio.ch.NioSocketImpl.read(NioSocketImpl.java:355)",
  "java.base/sun.security.ssl.SSLSocketInputRecord.read(SSLSocketInputRecord.java:484)",
  "org.apache.http.impl.io.SessionInputBufferImpl.fillBuffer(SessionInputBufferImpl.java:153)",
  "org.apache.http.impl.execchain.MainClientExec.execute(MainClientExec.java:272)",
  "org.apache.http.impl.client.CloseableHttpClient.execute(CloseableHttpClient.java:108)",
];

export const JDBC = [
  "org.postgresql.core.v3.QueryExecutorImpl.receiveErrorResponse(QueryExecutorImpl.java:2725)",
  "org.postgresql.core.v3.QueryExecutorImpl.processResults(QueryExecutorImpl.java:2412)",
  "org.postgresql.jdbc.PgStatement.executeInternal(PgStatement.java:502)",
  "com.sun.proxy.$Proxy#.execute(Unknown Source)",
  "org.springframework.jdbc.core.JdbcTemplate.execute(JdbcTemplate.java:651)",
];

/** Each `#` becomes a number that varies, as line numbers and generated names do between runs and releases. */
export function printFrames(frames: string[], random: Random): string {
  return frames.map((frame) => `\tat ${frame.replace("#", String(random.integer(40, 900)))}\n`).join("");
}
