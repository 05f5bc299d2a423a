import { isProblem, Problem } from "@/lib/problem";

/** Notes what goes wrong with single jobs, solutions or rows, so that the others are still collected. */
export class Setbacks {
  private first: string | undefined;
  private count = 0;

  add(message: string): void {
    this.first ??= message;
    this.count++;
  }

  /** Runs one part of a collection. A fault that would stop every other part too is passed on. */
  async *survive<Step>(subject: string, steps: AsyncIterable<Step>): AsyncGenerator<Step> {
    try {
      yield* steps;
    } catch (error) {
      if (!isProblem(error) || error instanceof Standstill) throw error;
      this.add(`${subject}: ${error.message}`);
    }
  }

  report(): void {
    if (this.first === undefined) return;
    const others = this.count > 1 ? ` (and ${this.count - 1} more)` : "";
    throw new Problem("unavailable", `${this.first}${others}`);
  }
}

/** A refused login, a spent allowance or a dead host: more calls would only make it worse. */
export class Standstill extends Problem {}
