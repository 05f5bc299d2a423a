const NEARLY_SPENT = 0.8;

export function isNearlySpent(calls: number, budget: number): boolean {
  return calls >= NEARLY_SPENT * budget;
}
