import { type ReactNode, Suspense } from "react";
import { toProblem } from "@/lib/to-problem";
import { Card, type CardProps } from "./card";
import { FailureBoundary, ProblemMessage } from "./failure";
import { LateContent } from "./late-content";
import { Skeleton } from "./skeleton";

/** React keeps a skeleton up for 300 ms once it has shown one, so a quick panel is better waited for. */
const PATIENCE_MS = 150;

type Load = () => ReactNode | Promise<ReactNode>;

/** A `Problem` is caught here on the server, because production hides an error's text from the browser. */
async function contentOf(load: Load, quiet = false): Promise<ReactNode> {
  try {
    return await load();
  } catch (error) {
    const problem = toProblem(error);
    if (!problem) throw error;
    return quiet ? null : <ProblemMessage kind={problem.kind} message={problem.message} />;
  }
}

function arrivesSoon(content: Promise<ReactNode>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS, false);
    content
      .then(
        () => resolve(true),
        () => resolve(false),
      )
      .finally(() => clearTimeout(timer));
  });
}

async function Awaited({ content }: { content: Promise<ReactNode> }): Promise<ReactNode> {
  return await content;
}

async function Loaded({
  load,
  quiet,
  fallback,
}: {
  load: Load;
  quiet?: boolean;
  fallback: ReactNode;
}): Promise<ReactNode> {
  const content = contentOf(load, quiet);
  const late = !(await arrivesSoon(content));
  return (
    <LateContent late={late} fallback={fallback}>
      <Awaited content={content} />
    </LateContent>
  );
}

type Props = CardProps & {
  /** Without the card around it. */
  bare?: boolean;
  /** Shows nothing for a `Problem`, which another panel of the page reports. */
  quiet?: boolean;
  /** The skeleton's height, in pixels. */
  height?: number;
  children: ReactNode | Load;
};

/** A part of a page that loads and fails by itself. */
export function Panel({ bare, quiet, height, children, ...card }: Props): ReactNode {
  const fallback = (
    <div className={card.flush ? "p-4" : undefined}>
      <Skeleton height={height} />
    </div>
  );
  const body = (
    <FailureBoundary>
      {typeof children === "function" ? (
        <Loaded load={children} quiet={quiet} fallback={fallback} />
      ) : (
        <Suspense fallback={fallback}>{children}</Suspense>
      )}
    </FailureBoundary>
  );
  return bare ? body : <Card {...card}>{body}</Card>;
}
