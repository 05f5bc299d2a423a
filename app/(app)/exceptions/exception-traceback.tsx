import type { ReactNode } from "react";
import { TracebackCard } from "@/components/exceptions/traceback-card";
import type { FoundException } from "@/db/queries/exceptions/find-exception";
import { parseTraceback } from "@/lib/exceptions/traceback";
import { paths } from "@/lib/paths";

type Props = { exception: FoundException; title?: string; description?: ReactNode; url?: string };

/** The traceback or, where there is none, the message. Nothing for a reader who may not see text. */
export function ExceptionTraceback({ exception, ...props }: Props): ReactNode {
  const { text, diagnosis } = exception;
  const card = { ...props, permalink: paths.exception(exception) };
  if (!text || !diagnosis) return null;
  if (text.traceback) {
    return (
      <TracebackCard causes={diagnosis.causes} text={text.traceback} totalLength={text.tracebackLength} {...card} />
    );
  }
  const { message } = text;
  return (
    message && (
      <TracebackCard
        title="Message"
        causes={parseTraceback(message)}
        text={message}
        totalLength={message.length}
        {...card}
      />
    )
  );
}
