import { expect, test } from "vitest";
import { plotModel } from "./plot-model";

test("bars stand evenly though the first and last buckets are cut short", () => {
  const edges = [9, 10, 20, 30, 40, 42];
  const points = edges.slice(1).map((end, index) => ({ time: edges[index], end, values: { jobs: 1 } }));
  const model = plotModel({
    label: "Jobs",
    unit: "count",
    kind: "bar",
    series: [{ key: "jobs", label: "Jobs" }],
    points,
  });
  expect(model.points.map(({ x }) => x)).toEqual([5, 15, 25, 35, 45]);
  expect(model.domain).toEqual([0, 50]);
});
