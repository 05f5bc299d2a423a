import type * as z from "zod";
import { encodingSetting } from "@/collectors/files/settings";
import { checkAddress } from "@/collectors/http/address";
import { quoted } from "@/collectors/rows/bad-row";
import { choice, settingsOf, text } from "@/collectors/settings";
import { toJobId } from "@/lib/systems/bulk-load";

const when = { reads: ["api"] };
const whenJwt = { ...when, login: ["jwt"] };
const whenFollowing = { ...when, jobs: ["followed"] };

export const bulkSettings = settingsOf({
  reads: choice({ label: "Read from", initial: "files", options: { api: "Salesforce's API", files: "Files only" } }),
  loginUrl: text(
    { label: "My Domain address", help: "Such as https://example.my.salesforce.com.", required: true, when },
    checkAddress,
  ),
  login: choice({
    label: "Login",
    initial: "client-credentials",
    options: { "client-credentials": "Client credentials", jwt: "JWT bearer" },
    when,
  }),
  clientId: text({ label: "Consumer key", help: "Of an External Client App.", required: true, when }),
  clientSecret: text({
    label: "Consumer secret",
    help: "The app needs a run-as user.",
    secret: true,
    required: true,
    when: { ...when, login: ["client-credentials"] },
  }),
  username: text({ label: "Username", help: "A user who is pre-approved for the app.", required: true, when: whenJwt }),
  privateKey: text({
    label: "Private key",
    help: "The RSA key of the app's certificate, in PEM form.",
    secret: true,
    multiline: true,
    required: true,
    when: whenJwt,
  }),
  environment: choice({
    label: "Kind of org",
    initial: "production",
    options: { production: "Production", sandbox: "Sandbox" },
    when: whenJwt,
  }),
  jobs: choice({
    label: "Jobs to collect",
    help: "To see other users' jobs, the user needs the permission Manage Data Integrations.",
    initial: "all",
    options: { all: "All that Salesforce lists", followed: "Only the ones that I name" },
    when,
  }),
  jobIds: text({ label: "Job ids", help: "One a line.", multiline: true, when: whenFollowing }, checkJobIds),
  jobIdFile: text({
    label: "Job id file",
    help: "The path of a file on this server, read again at each collection.",
    when: whenFollowing,
  }),
  records: choice({
    label: "Record statuses to keep",
    initial: "all",
    options: { all: "All", failed: "Only the failed ones" },
    when,
  }),
  apiVersion: text({ label: "API version", initial: "62.0", when }, (version) =>
    /^\d{2,3}\.0$/.test(version) ? undefined : "Write the version as 62.0.",
  ),
  encoding: encodingSetting,
});

export type BulkSettings = z.infer<typeof bulkSettings>;

function checkJobIds(ids: string): string | undefined {
  const wrong = ids.split(/[\s,;"']+/).find((word) => word && !toJobId(word));
  return wrong && `${quoted(wrong)} is not a job id, which begins with 750 and has 15 or 18 characters.`;
}
