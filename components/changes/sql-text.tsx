import type { ReactNode } from "react";
import { type SqlTokenKind, tokenizeSql } from "@/lib/changes/sql-tokens";

const COLORS: Record<Exclude<SqlTokenKind, "plain">, string> = {
  keyword: "text-accent",
  type: "text-info",
  string: "text-ok",
  number: "text-warn",
  comment: "text-muted",
};

export function SqlText({ sql }: { sql: string }): ReactNode {
  return (
    <code className="font-mono text-xs">
      {tokenizeSql(sql).map(({ kind, text, start }) =>
        kind === "plain" ? (
          text
        ) : (
          <span key={start} className={COLORS[kind]}>
            {text}
          </span>
        ),
      )}
    </code>
  );
}
