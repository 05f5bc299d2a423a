import type { Random } from "@/services/demo/generator/random";
import type { Twist } from "@/services/demo/generator/story";

type Statement = NonNullable<Twist["statement"]>;

const FIELD_SUBJECTS = ["Region", "Segment", "Renewal", "Partner", "Territory", "Channel", "Forecast", "Consent"];
const FIELD_KINDS = [
  "Code__c VARCHAR(40)",
  "Score__c NUMERIC(18,2)",
  "Date__c TIMESTAMP",
  "Flag__c BOOLEAN",
  "Notes__c TEXT",
];

export function createTable(table: string): Statement {
  const columns = [
    "Id VARCHAR(18) NOT NULL PRIMARY KEY",
    "IsDeleted BOOLEAN",
    "Name VARCHAR(255)",
    "CreatedDate TIMESTAMP",
    "SystemModstamp TIMESTAMP",
  ];
  return { command: `CREATE TABLE ${table} (\n  ${columns.join(",\n  ")}\n)` };
}

export function addSomeColumn(table: string, random: Random): Statement {
  return { command: `ALTER TABLE ${table} ADD COLUMN ${random.pick(FIELD_SUBJECTS)}_${random.pick(FIELD_KINDS)}` };
}
