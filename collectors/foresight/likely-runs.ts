import type { EventRecord } from "@/collectors/records";
import { operationClassifier } from "@/lib/systems/foresight";
import { runRef, taskOf, userOf } from "./run";
import type { ForesightSettings } from "./settings";

/**
 * Guesses each event's run as it is read. The rebuild has the last word, but where the guess is right, as it is in a
 * log in the order of time, the event needn't be written a second time.
 */
export function runGuesser(settings: ForesightSettings): (event: EventRecord) => string | undefined {
  const classify = operationClassifier(settings);
  const openByUser = new Map<string | undefined, Map<string, string>>();

  return (event) => {
    const open = openByUser.get(userOf(event)) ?? new Map<string, string>();
    openByUser.set(userOf(event), open);
    const kind = classify(event.operation);
    if (kind === "start") open.set(taskOf(event), runRef(event));
    const ref = open.get(taskOf(event)) ?? (open.size === 1 ? open.values().next().value : undefined);
    if (kind === "end") open.delete(taskOf(event));
    return ref;
  };
}
