const KEY_PREFIXES: Record<string, string> = {
  Account: "001",
  Contact: "003",
  User: "005",
  Opportunity: "006",
  Lead: "00Q",
  Case: "500",
  ContentVersion: "068",
};
const CHECK_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ012345";

/** A well-formed 18-character Salesforce id: its last three characters spell out which of the first 15 are capitals. */
export function recordId(table: string, serial: number): string {
  const short = `${KEY_PREFIXES[table] ?? "a0B"}Dm0${serial.toString(36).padStart(9, "0")}`;
  let check = "";
  for (let start = 0; start < short.length; start += 5) {
    let capitals = 0;
    for (let bit = 0; bit < 5; bit++) {
      const character = short.charAt(start + bit);
      if (character >= "A" && character <= "Z") capitals |= 1 << bit;
    }
    check += CHECK_CHARACTERS.charAt(capitals);
  }
  return short + check;
}
