import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { toProblem } from "@/lib/to-problem";
import { Card } from "./card";
import { ProblemMessage } from "./failure";
import { Page } from "./page";

/**
 * Renders a page, or the `Problem` that stops it: a bad parameter, a source that is down, something that is gone.
 * It sees what `render` itself throws, not what the components that it returns throw later.
 */
export async function guardPage(title: string, render: () => ReactNode | Promise<ReactNode>): Promise<ReactNode> {
  try {
    return await render();
  } catch (error) {
    const problem = toProblem(error);
    if (!problem) throw error;
    if (problem.kind === "not-found") notFound();
    return (
      <Page title={title}>
        <Card>
          <ProblemMessage kind={problem.kind} message={problem.message} />
        </Card>
      </Page>
    );
  }
}
