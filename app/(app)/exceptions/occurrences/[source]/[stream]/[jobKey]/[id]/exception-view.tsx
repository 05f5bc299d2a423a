import type { ReactNode } from "react";
import { ExceptionTraceback } from "@/app/(app)/exceptions/exception-traceback";
import { ExceptionFacts } from "@/components/exceptions/exception-facts";
import { KnownFaultCard } from "@/components/exceptions/known-fault-card";
import { ButtonLink } from "@/components/ui/button";
import { guardPage } from "@/components/ui/guard-page";
import { Page } from "@/components/ui/page";
import { type ExceptionAddress, findException } from "@/db/queries/exceptions/find-exception";
import type { Reader } from "@/lib/access";
import { headline } from "@/lib/exceptions/headline";
import { clip } from "@/lib/format";
import { paths } from "@/lib/paths";

const CONCLUSION_LENGTH = 300;

type Props = {
  reader: Reader;
  address: ExceptionAddress;
  /** Where this reader can fetch the whole traceback. */
  tracebackUrl?: string;
};

export function ExceptionView({ reader, address, tracebackUrl }: Props): Promise<ReactNode> {
  return guardPage("Exception", async () => {
    const exception = await findException(reader, address);
    const { groupId, diagnosis, text } = exception;
    const rootMessage = diagnosis?.causes.at(-1)?.message || text?.message || "";
    return (
      <Page
        title={exception.label ?? "Exception"}
        conclusion={clip(headline(rootMessage), CONCLUSION_LENGTH)}
        breadcrumb={[
          { label: "Exceptions", href: paths.exceptions() },
          { label: "Occurrences", href: paths.occurrences() },
        ]}
        actions={
          reader.kind === "member" &&
          groupId && <ButtonLink href={paths.exceptionGroup(groupId)}>Open its group</ButtonLink>
        }
      >
        <KnownFaultCard fault={exception.knownFault} />
        <ExceptionFacts exception={exception} />
        <ExceptionTraceback exception={exception} url={tracebackUrl} />
      </Page>
    );
  });
}
