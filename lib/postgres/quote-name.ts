/** A PostgreSQL identifier, always quoted, so that it holds whatever its letter case. */
export function quoteName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}
