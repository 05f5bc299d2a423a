import { DAY, HOUR, MINUTE } from "@/lib/time/duration";
import { tracksFields } from "@/services/demo/generator/field-changes";
import type { Random } from "@/services/demo/generator/random";
import { isFirstAfter } from "@/services/demo/generator/slots";
import type { Config, MedicPlot, MedicTool, Slot, Story, TableProfile, Twist } from "@/services/demo/generator/story";
import { editingDays, isWeekend } from "@/services/demo/generator/traffic";
import * as faults from "./faults";
import { MEDIC_TOOLS } from "./medic-tools";
import * as tables from "./salesforce-tables";
import { addSomeColumn, createTable } from "./statements";

const DAYS_OF_HISTORY = 105;
const FIELD_CHANGES_PER_DAY = 45;

/** How long before the story's origin each thing happens. */
const AGO = {
  firstUpgrade: 61 * DAY,
  secondUpgrade: 17 * DAY,
  opportunitySlows: 12 * DAY,
  medicHangs: 9 * DAY,
  apiLimitBegins: 5 * DAY + 4 * HOUR,
  apiLimitEnds: 5 * DAY,
  marketingStops: 2 * DAY + 7 * HOUR,
  invoiceBreaks: DAY + 9 * HOUR,
  jobIsKilled: 20 * HOUR,
  leadsAreDeleted: 7 * HOUR,
};

/** One Salesforce org's backup, with its troubles placed shortly before `origin`. It goes on for ever after it. */
export function demoStory(origin: Date, seed = 1): Story {
  const now = origin.getTime();
  return {
    seed,
    begins: (Math.floor(now / DAY) - DAYS_OF_HISTORY) * DAY,
    configs: configs(now),
    plotJob: (slot, random) => ({
      version: versionAt(now - slot.start),
      killedAfter: slot.owner.name === "files" && isFirstAfter(slot, now - AGO.jobIsKilled) ? 0.45 : undefined,
      twist: (table, position) => ({ ...everyday(slot, table, random), ...trouble(slot, table, position, now) }),
    }),
    medicTools: MEDIC_TOOLS,
    plotMedic: (slot, random) => ({ version: versionAt(now - slot.start), ...medicOutcome(slot, now, random) }),
  };
}

function configs(origin: number): Config[] {
  return [
    { name: "sales", every: 30 * MINUTE, offset: 0, threads: 3, tables: tables.SALES_TABLES },
    {
      name: "support",
      every: HOUR,
      offset: 10 * MINUTE,
      runsAt: inOfficeHours,
      threads: 2,
      tables: tables.SUPPORT_TABLES,
    },
    // These two take over an hour each and start in turn, so that a job is always running.
    { name: "files", every: 2 * HOUR, offset: 5 * MINUTE, steady: true, threads: 2, tables: tables.FILE_TABLES },
    {
      name: "audit-trail",
      every: 2 * HOUR,
      offset: 65 * MINUTE,
      steady: true,
      threads: 1,
      tables: tables.AUDIT_TABLES,
    },
    {
      name: "marketing",
      every: 4 * HOUR,
      offset: 45 * MINUTE,
      runsAt: (time) => time < origin - AGO.marketingStops,
      threads: 3,
      tables: tables.MARKETING_TABLES,
    },
    { name: "setup-nightly", every: DAY, offset: 2 * HOUR + 15 * MINUTE, threads: 3, tables: tables.SETUP_TABLES },
    {
      // Somebody ran CopyStorm by hand a few times, with no config file.
      name: null,
      every: 37 * DAY,
      offset: 11 * DAY + 10 * HOUR + 42 * MINUTE,
      runsAt: (time) => time < origin,
      threads: 3,
      tables: tables.SALES_TABLES.slice(-2),
    },
  ];
}

function inOfficeHours(time: number): boolean {
  const hour = new Date(time).getUTCHours();
  return !isWeekend(time) && hour >= 7 && hour <= 19;
}

function versionAt(age: number): string {
  if (age > AGO.firstUpgrade) return "11.61.3";
  return age > AGO.secondUpgrade ? "11.62.1" : "11.63.2";
}

function everyday(slot: Slot<Config>, table: TableProfile, random: Random): Twist {
  const twist: Twist = {};
  if (slot.run === 0) twist.statement = createTable(table.name);
  else if (random.chance(0.0004)) twist.statement = addSomeColumn(table.name, random);

  if (table.name === "ContentVersion" && random.chance(0.03)) twist.faults = [faults.missingFile];
  else if (random.chance(0.0015)) twist.faults = [random.pick(faults.PASSING_FAULTS)];
  else if (random.chance(0.0001)) twist.faults = [random.pick(faults.RARE_FAULTS)];

  if (tracksFields(table.name)) {
    const first = Math.floor(FIELD_CHANGES_PER_DAY * editingDays(slot.previousStart));
    twist.fieldChanges = { first, count: Math.floor(FIELD_CHANGES_PER_DAY * editingDays(slot.start)) - first };
  }
  return twist;
}

function trouble(slot: Slot<Config>, table: TableProfile, position: number, origin: number): Twist {
  const age = origin - slot.start;
  const begins = (ago: number): boolean => isFirstAfter(slot, origin - ago);

  if (age <= AGO.apiLimitBegins && age > AGO.apiLimitEnds && position > 0) {
    return { faults: [faults.apiLimit], abandoned: true };
  }
  if (table.name === "Opportunity" && age <= AGO.opportunitySlows) {
    const statement = { command: "ALTER TABLE Opportunity ADD COLUMN Deal_Summary__c TEXT" };
    return { slowdown: 3.4, ...(begins(AGO.opportunitySlows) && { statement }) };
  }
  if (table.name === "Invoice__c" && age <= AGO.invoiceBreaks) {
    const command = "ALTER TABLE Invoice__c ALTER COLUMN Reference__c TYPE VARCHAR(255)";
    const statement = { command, fault: faults.viewBlocksAlter };
    return { faults: [faults.valueTooLong], abandoned: true, ...(begins(AGO.invoiceBreaks) && { statement }) };
  }
  return table.name === "Lead" && begins(AGO.leadsAreDeleted) ? { extraDeleted: 48_210 } : {};
}

function medicOutcome(slot: Slot<MedicTool>, origin: number, random: Random): Omit<MedicPlot, "version"> {
  if (isFirstAfter(slot, origin - AGO.medicHangs)) {
    if (slot.owner.name === "refreshFormulas") return { status: "Running" };
    if (slot.owner.name === "countRecords") return { status: "Pending" };
  }
  if (slot.id % 23 === 0)
    return { status: "Error", faults: [random.pick([faults.expiredSession, faults.queryTimeout])] };
  if (slot.id % 41 === 0) return { status: "Cancelled" };
  return { status: "Finished", faults: random.chance(0.04) ? [faults.readTimeout] : [] };
}
