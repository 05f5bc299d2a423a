import { isLoopbackUrl } from "@/lib/web/loopback";

const TLS_PARAMETER = /[?&]ssl(mode|rootcert|cert|key)?=/;

/**
 * The driver's `ssl` option for a PostgreSQL address, or undefined to leave it to the address and the environment. Told
 * nothing, the driver would cross a network in the clear even where the server offers TLS.
 */
export function defaultTls(url: string): "prefer" | undefined {
  const isChosen = TLS_PARAMETER.test(url) || process.env.PGSSLMODE || process.env.PGSSL;
  return isChosen || (URL.canParse(url) && isLoopbackUrl(url)) ? undefined : "prefer";
}
