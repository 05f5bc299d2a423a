export async function fetchText(url: string, signal?: AbortSignal): Promise<string> {
  const response = await fetch(url, { signal });
  // A redirect leads to the sign-in page, which is not the text that was asked for.
  if (!response.ok || response.redirected) throw new Error(`The server answered ${response.status}`);
  return response.text();
}
