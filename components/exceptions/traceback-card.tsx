import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { DownloadLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { CopyButton } from "@/components/ui/copy-button";
import { TextViewer } from "@/components/ui/text-viewer";
import type { Cause } from "@/lib/exceptions/traceback";
import { CauseChain } from "./cause-chain";
import { TracebackSwitch } from "./traceback-switch";

const RAW_PART = 50_000;

type Props = {
  title?: string;
  description?: ReactNode;
  causes: Cause[];
  text: string;
  totalLength: number;
  /** Where this reader can fetch all of the text. */
  url?: string;
  /** For people who are signed in. */
  permalink?: string;
};

export function TracebackCard({
  title = "Traceback",
  description,
  causes,
  text,
  totalLength,
  url,
  permalink,
}: Props): ReactNode {
  const part = text.slice(0, RAW_PART);
  const isWhole = part.length === text.length;
  const tools = (
    <>
      {(isWhole || url) && <CopyButton variant="ghost" size="sm" {...(isWhole ? { text } : { url })} />}
      {url && (
        <DownloadLink variant="ghost" size="sm" href={url}>
          <Download size={14} /> Download
        </DownloadLink>
      )}
    </>
  );
  return (
    <Card id="traceback" title={title} description={description}>
      <TracebackSwitch
        tools={tools}
        permalink={permalink}
        causes={<CauseChain causes={causes} />}
        raw={<TextViewer label="Raw traceback" text={part} totalLength={totalLength} url={url} />}
      />
    </Card>
  );
}
