import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { DefinitionList } from "@/components/ui/definition-list";
import { Link } from "@/components/ui/link";
import { Time } from "@/components/ui/time";
import type { FoundException } from "@/db/queries/exceptions/find-exception";
import { clip } from "@/lib/format";
import { configLink, jobLink, type NamedLink, tableLink } from "./exception-links";

const MESSAGE_LENGTH = 3000;

function linked(link: NamedLink | null): ReactNode {
  return (
    link && (
      <Link href={link.href} className="link">
        {link.text}
      </Link>
    )
  );
}

export function ExceptionFacts({ exception }: { exception: FoundException }): ReactNode {
  const { at, version, source, text } = exception;
  const items = [
    { term: "Time", value: <Time value={at} show="both" /> },
    { term: "Job", value: linked(jobLink(exception)) },
    { term: "Table", value: linked(tableLink(exception)) },
    { term: "Config", value: linked(configLink(exception)) },
    { term: "Version", value: version },
    { term: "Source", value: source },
  ];
  // Without a traceback the message has a card of its own.
  const message = text?.traceback && text.message;
  return (
    <Card>
      <DefinitionList items={items} columns={2} />
      {message && (
        <DefinitionList
          items={[
            { term: "Message", value: <span className="whitespace-pre-wrap">{clip(message, MESSAGE_LENGTH)}</span> },
          ]}
        />
      )}
    </Card>
  );
}
