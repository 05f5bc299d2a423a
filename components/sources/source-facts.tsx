import type { ReactNode } from "react";
import { DefinitionList } from "@/components/ui/definition-list";
import { wordsFor } from "@/lib/jobs/words";
import type { SourceItem } from "@/lib/sources/source-item";

const ORIGINS = {
  environment: "The environment, by COPYSTORM_DATABASE_URL. Change it there, and restart Stormlog.",
  demo: "The demo, which is removed as a whole from the list of sources.",
};

export function SourceFacts({ source, timeZone }: { source: SourceItem; timeZone: string }): ReactNode {
  return (
    <DefinitionList
      items={[
        { term: "System", value: wordsFor([source.kind]).system },
        { term: "Reads", value: source.location },
        { term: "Time zone", value: timeZone },
        ...(source.origin === "settings" ? [] : [{ term: "Set up in", value: ORIGINS[source.origin] }]),
      ]}
    />
  );
}
