import { expect, test } from "vitest";
import { MINUTE } from "@/lib/time/duration";
import { newsOf } from "./news";

const START = Date.parse("2026-06-19T12:00Z");
const minute = (count) => new Date(START + count * MINUTE);
const finding = (kind, rest) => ({
  kind,
  source: "prod",
  subject: "a",
  title: kind,
  detail: "",
  path: "/",
  since: minute(1),
  ...rest,
});
const state = (kind, rest = {}) => finding(kind, { ongoing: true, ...rest });
const event = (kind, rest = {}) => finding(kind, { ongoing: false, ...rest });

/** What a channel hears at each look, with half an hour between them. */
function heard(...looks) {
  let told = [];
  return looks.map((findings, index) => {
    const unchecked = findings[0]?.kind === "source-unreachable" ? ["overdue"] : [];
    const news = newsOf(told, findings, { now: minute(30 * (index + 1)), listeningSince: minute(0), unchecked });
    told = news.told;
    return [
      ...news.problems.map(({ title }) => `+${title}`),
      ...news.recoveries.map(({ title }) => `-${title}`),
    ].join();
  });
}

test("a state is told when it starts and when it ends, each time", () => {
  const late = [state("overdue")];
  expect(heard(late, late, [], [], late)).toEqual(["+overdue", "", "-overdue", "", "+overdue"]);
});

test("a new listener hears of present problems however old, and of no history", () => {
  const since = minute(-500);
  expect(heard([state("overdue", { since }), event("group-new", { since })])).toEqual(["+overdue"]);
});

test("an event is told once and has no recovery, even if it drops out for a while", () => {
  const fresh = [event("group-new")];
  expect(heard(fresh, fresh, [], fresh, [], [], [], fresh)).toEqual([
    "+group-new",
    "",
    "",
    "",
    "",
    "",
    "",
    "+group-new",
  ]);
});

test("a streak of failed jobs is one problem, and a later failure another", () => {
  const failing = (job) => [state("job-failed", { occurrence: job })];
  const over = (job) => [event("job-failed", { occurrence: job })];
  expect(heard(failing("1"), failing("2"), over("2"), over("2"), over("5"))).toEqual([
    "+job-failed",
    "",
    "-job-failed",
    "",
    "+job-failed",
  ]);
});

test("nothing recovers while its source can't be read", () => {
  const late = [state("overdue")];
  expect(heard(late, [state("source-unreachable")], late)).toEqual([
    "+overdue",
    "+source-unreachable",
    "-source-unreachable",
  ]);
});
