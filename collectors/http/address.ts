const LOOPBACK = new Set(["localhost", "127.0.0.1", "[::1]"]);

/** What is wrong with an API's address, if anything. A login travels in the clear only within this machine. */
export function checkAddress(address: string): string | undefined {
  const url = URL.parse(address);
  const safe = url?.protocol === "https:" || (url?.protocol === "http:" && LOOPBACK.has(url.hostname));
  if (!url || !safe) return "The address must begin with https://.";
  if (url.username || url.password) return "The address must not hold a user name or password.";
  return undefined;
}
