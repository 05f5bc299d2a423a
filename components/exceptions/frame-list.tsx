import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { type FrameRun, foldFrames, packagesOf } from "@/lib/exceptions/fold-frames";
import type { Frame } from "@/lib/exceptions/frame";
import { simpleName } from "@/lib/exceptions/throwable";
import type { Cause } from "@/lib/exceptions/traceback";
import { plural } from "@/lib/format";

const MOST_FRAMES = 150;
const MOST_PACKAGES = 3;

function FrameLine({ frame: { className, method, location, kind } }: { frame: Frame }): ReactNode {
  const name = simpleName(className);
  return (
    <div className={kind === "application" ? "frame frame-own" : "frame"}>
      <span>
        {className.slice(0, -name.length || undefined)}
        <b>{`${name}.${method}`}</b>
      </span>
      <span>{location}</span>
    </div>
  );
}

function Run({ run }: { run: FrameRun }): ReactNode {
  const lines = run.frames.map((frame, index) => <FrameLine key={index} frame={frame} />);
  if (!run.folded) return lines;
  const packages = packagesOf(run);
  return (
    <details className="group">
      <summary className="flex cursor-pointer items-center gap-1 px-3 py-1 text-xs text-muted -outline-offset-2 hover:text-ink">
        <ChevronRight size={12} className="group-open:rotate-90" />
        {plural(run.frames.length, "frame")} in {packages.slice(0, MOST_PACKAGES).join(", ")}
        {packages.length > MOST_PACKAGES && " and others"}
      </summary>
      {lines}
    </details>
  );
}

/** The innermost call first, as Java prints it. */
export function FrameList({ cause: { frames, sharedFrames } }: { cause: Cause }): ReactNode {
  if (frames.length === 0) return null;
  const footnote = "px-3 py-1 text-xs text-muted";
  return (
    <div className="divide-y overflow-hidden rounded-md border bg-canvas">
      {foldFrames(frames.slice(0, MOST_FRAMES)).map((run) => (
        <div key={run.start}>
          <Run run={run} />
        </div>
      ))}
      {frames.length > MOST_FRAMES && (
        <p className={footnote}>The raw text has {plural(frames.length - MOST_FRAMES, "more frame")}.</p>
      )}
      {sharedFrames > 0 && (
        <p className={footnote}>{plural(sharedFrames, "more frame")} in common with the one below</p>
      )}
    </div>
  );
}
