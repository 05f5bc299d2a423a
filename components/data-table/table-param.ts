const SUFFIXES = { sort: "Sort", cursor: "Cursor", columns: "Columns" };

export function tableParam(prefix: string | undefined, name: keyof typeof SUFFIXES): string {
  return prefix ? `${prefix}${SUFFIXES[name]}` : name;
}
