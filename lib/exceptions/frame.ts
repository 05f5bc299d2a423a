export type FrameKind = "application" | "library" | "jdk" | "generated";

export type Frame = {
  className: string;
  method: string;
  /** What stood in the parentheses: `File.java:12`, `Native Method`, `Unknown Source`. */
  location: string;
  kind: FrameKind;
};

const JDK_PACKAGES = ["java.", "javax.", "jdk.", "sun.", "com.sun."];

/** Libraries are listed, not the products: their package names are unpublished and may change. */
const LIBRARY_PACKAGES = [
  "ch.qos.",
  "com.fasterxml.",
  "com.google.",
  "com.ibm.",
  "com.mchange.",
  "com.microsoft.",
  "com.mysql.",
  "com.sforce.",
  "com.zaxxer.",
  "io.netty.",
  "jakarta.",
  "kotlin.",
  "net.snowflake.",
  "okhttp3.",
  "okio.",
  "oracle.",
  "org.apache.",
  "org.eclipse.",
  "org.h2.",
  "org.hibernate.",
  "org.jboss.",
  "org.postgresql.",
  "org.quartz.",
  "org.slf4j.",
  "org.springframework.",
  "scala.",
];

const MAX_FRAME_LENGTH = 2000;
const PEGA_RULE_HASH = /_[0-9a-f]{32}/g;
const COMPILER_NUMBER = /\$\d+/g;

/** Reads a trimmed line such as `at java.base/java.lang.Thread.run(Thread.java:833) ~[?:?]`; null if it is no frame. */
export function parseFrame(line: string): Frame | null {
  if (!line.startsWith("at ") || line.length > MAX_FRAME_LENGTH) return null;
  const open = line.indexOf("(");
  const close = line.indexOf(")", open);
  if (open < 0 || close < 0) return null;

  const name = withoutModule(line.slice("at ".length, open).trim());
  const dot = name.lastIndexOf(".");
  if (dot < 1 || name.includes(" ")) return null;

  const className = name.slice(0, dot);
  const method = name.slice(dot + 1);
  return { className, method, location: line.slice(open + 1, close), kind: classify(className, method) };
}

/** The frame's name without what changes from build to build: lambda and inner class numbers, Pega's rule hashes. */
export function stableName({ className, method }: Frame): string {
  return `${className}.${method}`.replace(PEGA_RULE_HASH, "").replace(COMPILER_NUMBER, "");
}

/** Drops `java.base/` or `app//`. The slash in `Task$$Lambda$7/0x0001.run` is part of the class name. */
function withoutModule(name: string): string {
  const dollar = name.indexOf("$");
  return name.slice(name.lastIndexOf("/", dollar < 0 ? name.length : dollar) + 1);
}

function classify(className: string, method: string): FrameKind {
  if (JDK_PACKAGES.some((prefix) => className.startsWith(prefix))) return "jdk";
  if (className.includes("$$") || className.includes("$Proxy") || method.startsWith("access$")) return "generated";
  if (LIBRARY_PACKAGES.some((prefix) => className.startsWith(prefix))) return "library";
  return "application";
}
