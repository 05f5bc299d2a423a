import { DAY, HOUR, MINUTE } from "@/lib/time/duration";
import type { Random } from "@/services/demo/generator/random";
import { recordId } from "@/services/demo/generator/record-id";
import type { MedicTool } from "@/services/demo/generator/story";
import { SALES_TABLES } from "./salesforce-tables";

// What each tool prints is not published, so these cover the likely kinds: plain text, CSV, JSON and XML.

export const MEDIC_TOOLS: MedicTool[] = [
  { name: "fixDeleted", every: DAY, offset: 3 * HOUR + 20 * MINUTE, minutes: 14, output: deletedRecords },
  { name: "countRecords", every: 2 * DAY, offset: 5 * HOUR, minutes: 3, output: recordCounts },
  { name: "refreshFormulas", every: 7 * DAY, offset: 22 * HOUR, minutes: 48, output: refreshedFormulas },
  { name: "findPermissionErrors", every: 7 * DAY, offset: 3 * DAY + 6 * HOUR, minutes: 2, output: hiddenFields },
];

function deletedRecords(random: Random): string {
  const lines = SALES_TABLES.flatMap(({ name }) => {
    const ids = Array.from({ length: random.integer(0, 4) }, () => `  ${recordId(name, random.integer(1e7, 9e7))}`);
    return [`${name}: ${ids.length} hard-deleted in Salesforce, now flagged`, ...ids];
  });
  return lines.join("\n");
}

function recordCounts(random: Random): string {
  const lines = SALES_TABLES.map(({ name, megabytes }) => {
    const inDatabase = megabytes * 700 + random.integer(0, 5000);
    const missing = random.integer(0, 12);
    return `${name},${inDatabase + missing},${inDatabase},${missing}`;
  });
  return ["Table,Salesforce,Database,Difference", ...lines].join("\n");
}

function refreshedFormulas(random: Random): string {
  const tables = SALES_TABLES.slice(0, 5).map(({ name }) => ({ name, updated: random.integer(200, 40_000) }));
  return JSON.stringify({ tool: "refreshFormulas", tables }, null, 2);
}

function hiddenFields(random: Random): string {
  const fields = ["Credit_Limit__c", "Tax_Id__c", "Renewal_Risk__c"].slice(0, random.integer(1, 3));
  const lines = fields.map((field) => `  <hiddenField table="Account" name="${field}"/>`);
  return ['<permissionErrors user="backup@example.com">', ...lines, "</permissionErrors>"].join("\n");
}
