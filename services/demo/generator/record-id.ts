import { toLongId } from "@/lib/systems/salesforce-id";

const KEY_PREFIXES: Record<string, string> = {
  Account: "001",
  Contact: "003",
  User: "005",
  Opportunity: "006",
  Lead: "00Q",
  Case: "500",
  ContentVersion: "068",
};

export function recordId(table: string, serial: number): string {
  const short = `${KEY_PREFIXES[table] ?? "a0B"}Dm0${serial.toString(36).padStart(9, "0")}`;
  return toLongId(short) ?? short;
}
