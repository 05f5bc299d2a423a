export type SqlTokenKind = "keyword" | "type" | "string" | "number" | "comment" | "plain";

export type SqlToken = { kind: SqlTokenKind; text: string; start: number };

const KEYWORDS = new Set(
  `add alter and as cascade check column comment constraint create default delete drop exists foreign from grant if
  index insert into is key modify not null on or primary references rename select set table to truncate type unique
  update using values view where with without`.split(/\s+/),
);

const TYPES = new Set(
  `bigint blob boolean bytea char character clob date decimal double float int integer json jsonb number numeric
  precision real smallint text time timestamp timestamptz uuid varchar varying zone`.split(/\s+/),
);

/** No alternative can fail once it has begun (an unclosed one runs to the end), so the scan is linear. */
const TOKEN = /--[^\n]*|\/\*[\s\S]*?(?:\*\/|$)|'[^']*'?|"[^"]*"?|\w+|[^-/'"\w]+|[-/]/g;

/** Cuts SQL into pieces to colour. Joined, they are the text again. */
export function tokenizeSql(sql: string): SqlToken[] {
  const tokens: SqlToken[] = [];
  for (const { 0: text, index: start } of sql.matchAll(TOKEN)) {
    const kind = kindOf(text);
    const last = tokens.at(-1);
    if (last?.kind === kind) last.text += text;
    else tokens.push({ kind, text, start });
  }
  return tokens;
}

function kindOf(text: string): SqlTokenKind {
  if (text.startsWith("--") || text.startsWith("/*")) return "comment";
  if (text.startsWith("'")) return "string";
  if (/^\d/.test(text)) return "number";
  if (KEYWORDS.has(text.toLowerCase())) return "keyword";
  return TYPES.has(text.toLowerCase()) ? "type" : "plain";
}
