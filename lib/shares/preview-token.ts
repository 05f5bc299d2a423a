// A preview has the address of a link, with the maker's choices in place of the token. Only an admin can open it.
const PREFIX = "preview.";

export function previewToken(choices: Record<string, string>): string {
  const base64 = btoa(new URLSearchParams(choices).toString());
  return PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Null for the token of a real link. */
export function choicesOfPreview(token: string): URLSearchParams | null {
  if (!token.startsWith(PREFIX)) return null;
  return new URLSearchParams(Buffer.from(token.slice(PREFIX.length), "base64url").toString());
}
