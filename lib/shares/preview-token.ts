// A preview has the address of a link, with the maker's choices in place of the token. Only an admin can open it.
export const PREVIEW_PREFIX = "preview.";

export function previewToken(choices: Record<string, string>): string {
  const base64 = btoa(new URLSearchParams(choices).toString());
  return PREVIEW_PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
