import { withQuery } from "@/lib/search-params";
import { type ImportNews, type ImportSummary, STAGE_LABELS } from "@/lib/sources/import-summary";

const LOST =
  "The connection was lost. If the file had arrived, its import goes on; importing it again adds nothing twice.";

export type Step = { label: string; share: number };

/** Sends the file and follows its import. It takes XMLHttpRequest, since fetch can't tell how far an upload has got. */
export function upload(source: string, file: File, onStep: (step: Step) => void): Promise<ImportSummary> {
  const request = new XMLHttpRequest();
  const query = { file: file.name, savedAt: new Date(file.lastModified).toISOString() };
  request.open("POST", withQuery(`/api/v1/sources/${encodeURIComponent(source)}/imports`, query));
  request.setRequestHeader("accept", "application/x-ndjson");

  request.upload.onprogress = ({ loaded, total }) => onStep({ label: "Uploading", share: loaded / total });
  request.onprogress = () => {
    const { progress } = lastNews(request.responseText);
    if (!progress) return;
    const share = progress.stage === "reading" ? progress.bytesRead / progress.totalBytes : 1;
    onStep({ label: STAGE_LABELS[progress.stage], share });
  };
  return new Promise((resolve, reject) => {
    request.onloadend = () => {
      const { summary, error } = lastNews(`${request.responseText}\n`);
      if (summary) resolve(summary);
      else reject(new Error(error ?? (request.status >= 400 ? `The server answered ${request.status}.` : LOST)));
    };
    request.send(file);
  });
}

/** The last whole line. A proxy's error page is no news. */
function lastNews(text: string): ImportNews {
  const line = text.split("\n").slice(0, -1).findLast(Boolean);
  try {
    return JSON.parse(line ?? "{}");
  } catch {
    return {};
  }
}
