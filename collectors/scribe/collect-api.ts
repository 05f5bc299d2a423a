import type { Caller } from "@/collectors/http/send";
import type { LogRecord } from "@/collectors/records";
import { Setbacks } from "@/collectors/setbacks";
import { plural } from "@/lib/format";
import { ScribeApi } from "./api";
import { collectSolution, type Solution } from "./collect-solution";
import { type Named, namedSchema } from "./history";
import type { ScribeSettings } from "./settings";
import { readWatermark, type ScribeWatermark } from "./watermark";

export async function* collectApi(
  settings: ScribeSettings,
  watermark: ScribeWatermark,
  caller: Caller,
): AsyncGenerator<LogRecord[]> {
  const setbacks = new Setbacks();
  for (const solution of await findSolutions(settings, watermark, caller, setbacks)) {
    const steps = async function* (): AsyncGenerator<LogRecord[]> {
      yield* collectSolution(solution, settings);
      solution.progress.checkedAt = caller.clock.now();
    };
    yield* setbacks.survive(nameOf(solution.solution), steps());
  }
  setbacks.report();
}

export async function testApi(settings: ScribeSettings, caller: Caller): Promise<string> {
  const setbacks = new Setbacks();
  const solutions = await findSolutions(settings, readWatermark(null), caller, setbacks);
  setbacks.report();
  const organizations = new Set(solutions.map(({ organization }) => organization.id));
  return `Signed in, and found ${plural(solutions.length, "solution")} in ${plural(organizations.size, "organization")}.`;
}

/** The longest neglected first, so that none starves when the calls run short. */
async function findSolutions(
  settings: ScribeSettings,
  watermark: ScribeWatermark,
  caller: Caller,
  setbacks: Setbacks,
): Promise<Solution[]> {
  async function* solutionsOf(organization: Named): AsyncGenerator<Solution> {
    const api = new ScribeApi(settings, watermark, caller, organization);
    for (const solution of await api.all("/solutions", namedSchema)) {
      if (!isChosen(solution, settings.solutions)) continue;
      const progress = watermark.solutions[solution.id] ?? { checkedAt: 0, errorsRead: {} };
      watermark.solutions[solution.id] = progress;
      yield { api, organization, solution, progress };
    }
  }

  const all = await new ScribeApi(settings, watermark, caller).all("", namedSchema);
  const organizations = all.filter((organization) => isChosen(organization, settings.organizations));
  const found: Solution[] = [];
  for (const organization of organizations) {
    for await (const solution of setbacks.survive(nameOf(organization), solutionsOf(organization)))
      found.push(solution);
  }

  const solutions = found.map(({ solution }) => solution);
  for (const name of unmatched(settings.organizations, organizations))
    setbacks.add(`Scribe has no organization ${name}.`);
  for (const name of unmatched(settings.solutions, solutions)) setbacks.add(`Scribe has no solution ${name}.`);
  return found.sort((a, b) => a.progress.checkedAt - b.progress.checkedAt);
}

function linesOf(choices: string): string[] {
  return choices
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "");
}

function isNamed({ id, name }: Named, choice: string): boolean {
  return [id, name].some((own) => own?.toLowerCase() === choice.toLowerCase());
}

function isChosen(item: Named, choices: string): boolean {
  return choices === "" || linesOf(choices).some((choice) => isNamed(item, choice));
}

function unmatched(choices: string, items: Named[]): string[] {
  return linesOf(choices).filter((choice) => !items.some((item) => isNamed(item, choice)));
}

function nameOf({ id, name }: Named): string {
  return name ?? id;
}
