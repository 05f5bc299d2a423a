const LOOPBACK_HOST = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost\.?)$/;

/** Whether only the machine that Stormlog runs on can open the address. */
export function isLoopbackUrl(url: string): boolean {
  return LOOPBACK_HOST.test(new URL(url).hostname);
}
