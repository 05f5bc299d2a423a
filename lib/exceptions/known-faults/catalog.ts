import { DATABASE_FAULTS } from "./database";
import type { KnownFault } from "./known-fault";
import { RUNTIME_FAULTS } from "./runtime";
import { SALESFORCE_FAULTS } from "./salesforce";

/** The first match wins, so a narrow fault stands above a wider one that shares its code. */
export const KNOWN_FAULTS = [...SALESFORCE_FAULTS, ...DATABASE_FAULTS, ...RUNTIME_FAULTS];

export function knownFaultById(id: string): KnownFault | null {
  return KNOWN_FAULTS.find((fault) => fault.id === id) ?? null;
}

export function matchKnownFault(codes: string[], text: string): KnownFault | null {
  const lowerText = text.toLowerCase();
  const matches = (fault: KnownFault): boolean | undefined =>
    fault.codes?.some((code) => codes.includes(code)) || fault.phrases?.some((phrase) => lowerText.includes(phrase));
  return KNOWN_FAULTS.find(matches) ?? null;
}
