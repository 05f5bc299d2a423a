import { MINUTE } from "@/lib/time/duration";
import { type Entry, stamp } from "./entry";
import { cycle, type Random } from "./random";
import { recordId } from "./record-id";

type Fields = [name: string, values: (string | null)[]][];

const TRACKED: Record<string, Fields> = {
  Opportunity: [
    ["StageName", ["Prospecting", "Qualification", "Proposal", "Negotiation", "Closed Won"]],
    ["Amount", ["12000.00", "18500.00", "17250.00", "24000.00"]],
    ["NextStep", [null, "Book a demo", "Send the revised quote", "Wait for legal review"]],
  ],
  Account: [
    ["Rating", ["Cold", "Warm", "Hot"]],
    ["BillingCity", ["Lisbon", "Zürich", "São Paulo", "東京"]],
    ["NumberOfEmployees", [null, "120", "135", "210"]],
  ],
  Case: [
    ["Status", ["New", "Working", "Escalated", "Closed"]],
    ["Priority", ["Low", "Medium", "High"]],
  ],
};
const ANY_TABLE: Fields = [["Status__c", ["Draft", "In review", "Approved", "Archived"]]];

const RECORDS = 211;
const FIRST_SERIAL = 48_000_000;
const USERS = Array.from({ length: 12 }, (_, serial) => recordId("User", FIRST_SERIAL + serial));

export function tracksFields(table: string): boolean {
  return table in TRACKED;
}

/** Changes go round the records in turn, so each one's old value is the new value of the one before it. */
export function fieldChange(table: string, change: number, at: number, random: Random): Entry {
  const fields = TRACKED[table] ?? ANY_TABLE;
  const record = change % RECORDS;
  const round = Math.floor(change / RECORDS) + record;
  const [field, values] = cycle(fields, round);
  const step = Math.floor(round / fields.length);
  const row = {
    id: recordId(table, FIRST_SERIAL + record * 977),
    tablename: table,
    fieldname: field,
    oldvalue: cycle(values, step),
    newvalue: cycle(values, step + 1),
    lastmodifiedbyid: random.pick(USERS),
    lastmodifieddate: stamp(at - random.integer(6 * MINUTE, 30 * MINUTE)),
    createddate: stamp(at),
  };
  return { table: "copyforcefieldhistory", at, row };
}
