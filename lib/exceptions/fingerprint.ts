import { createHash } from "node:crypto";
import type { Diagnosis } from "./diagnosis";
import { type FrameKind, stableName } from "./frame";

/**
 * Raise it when a change to parsing, masking or the known faults can move an exception to another group: the index
 * is then rebuilt. It is not hashed, so the groups that the change leaves alone keep their address and their triage.
 */
export const FINGERPRINT_VERSION = 1;

/** One thing that all exceptions of a group have in common. */
export type GroupingReason = { kind: "classes" | "codes" | "known-fault" | "frames" | "message"; values: string[] };

export type Fingerprint = { groupId: string; reasons: GroupingReason[] };

const GROUP_ID_LENGTH = 16;

/** The group's id is the hash of its reasons, so the explanation can't drift from the rule. */
export function fingerprint(diagnosis: Diagnosis): Fingerprint {
  const { causes, codes, knownFault, maskedMessage } = diagnosis;
  const frames = tellingFrames(diagnosis);
  const candidates: GroupingReason[] = [
    { kind: "classes", values: causes.flatMap((cause) => cause.className ?? []) },
    { kind: "codes", values: codes.toSorted() },
    // PostgreSQL's driver prints no code, and throws every fault from the same frames.
    { kind: "known-fault", values: knownFault ? [knownFault.id] : [] },
    { kind: "frames", values: frames },
    { kind: "message", values: frames.length === 0 && maskedMessage ? [maskedMessage] : [] },
  ];
  const reasons = candidates.filter((reason) => reason.values.length > 0);
  const hash = createHash("sha256").update(JSON.stringify(reasons)).digest("hex");
  return { groupId: hash.slice(0, GROUP_ID_LENGTH), reasons };
}

/**
 * The application's frames or, failing those, the libraries'. JDK frames change with the Java version.
 * As a sorted set, they don't depend on the depth of a recursion or on which frames `... 12 more` left out.
 */
function tellingFrames({ causes }: Diagnosis): string[] {
  const frames = causes.flatMap((cause) => cause.frames);
  const kind: FrameKind = frames.some((frame) => frame.kind === "application") ? "application" : "library";
  return [...new Set(frames.filter((frame) => frame.kind === kind).map(stableName))].sort();
}
