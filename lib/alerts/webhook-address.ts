import { BlockList, isIP } from "node:net";

const REFUSED = new BlockList();
REFUSED.addSubnet("169.254.0.0", 16);
REFUSED.addSubnet("fe80::", 10, "ipv6");
// Link-local IPv4 as NAT64 carries it, then the cloud metadata services that lie outside the link-local ranges.
REFUSED.addSubnet("64:ff9b::a9fe:0", 112, "ipv6");
REFUSED.addAddress("fd00:ec2::254", "ipv6");
REFUSED.addAddress("100.100.100.200");

const LINK_LOCAL = "Webhooks are not sent to link-local addresses, where cloud machines keep their credentials.";

/** Why a webhook may not go to a host that has these addresses, or null. One bad address refuses the host. */
export function addressRefusal(addresses: readonly string[]): string | null {
  const isRefused = (address: string): boolean => REFUSED.check(address, isIP(address) === 6 ? "ipv6" : "ipv4");
  return addresses.some(isRefused) ? LINK_LOCAL : null;
}

/** Why a webhook may not go to this URL, or null. A host name still has to pass `addressRefusal` once resolved. */
export function urlRefusal(text: string): string | null {
  const url = URL.parse(text);
  if (url?.protocol !== "https:" && url?.protocol !== "http:")
    return "Give an address that starts with https:// or http://.";
  // The parser has already turned decimal, octal and hexadecimal spellings into the dotted one.
  const host = url.hostname.replace(/^\[|\]$/g, "");
  return isIP(host) ? addressRefusal([host]) : null;
}
