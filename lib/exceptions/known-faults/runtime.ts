import type { KnownFault } from "./known-fault";

export const RUNTIME_FAULTS: KnownFault[] = [
  {
    id: "out-of-memory",
    name: "Out of memory",
    phrases: ["outofmemoryerror", "java heap space"],
    cause: "Java ran out of heap. Over SOAP, a file takes almost four times its size in memory.",
    remedy: "Give Java a larger heap (-Xmx), or switch the config to the REST API.",
  },
  {
    id: "read-timeout",
    name: "No reply in time",
    phrases: ["read timed out"],
    cause: "The connection was open, but the reply took longer than the time-out.",
    remedy: "Raise the network time-out, or lower the rows per query for this table.",
  },
  {
    id: "connection-dropped",
    name: "Connection dropped",
    phrases: ["connection reset", "nohttpresponseexception", "premature eof", "broken pipe"],
    cause: "The network cut an open connection. Many threads make it likelier.",
    remedy:
      "By default CopyStorm retries five times, a minute apart. If that isn't enough, use its Apache HTTP client or fewer threads.",
  },
  {
    id: "licence",
    name: "Licence can't be fetched",
    phrases: ["license server", "fetch license", "retrieve license", "license key"],
    cause: "CopyStorm couldn't confirm its licence, most often because a firewall is in the way.",
    remedy: "Allow connections to CapStorm's licence server, and check the key file.",
  },
  {
    id: "no-route",
    name: "Server can't be reached",
    phrases: ["failed to send request to", "unknownhostexception", "no route to host"],
    cause: "The request never arrived: a proxy, a firewall or name lookup stopped it.",
    remedy: "Check the proxy settings, and that this machine can resolve and reach the address.",
  },
  {
    id: "guardrail",
    name: "A guardrail stopped the job",
    phrases: ["api call limit", "maximum runtime"],
    cause: "The job reached the API Call Limit or Maximum Runtime set in its config.",
    remedy: "Let the next run carry on, or raise the limit if runs never catch up.",
  },
  {
    id: "process-died",
    name: "Process died",
    phrases: ["process died without notifying"],
    cause: "The process was killed or its machine restarted.",
    remedy: "Director schedules the job again by itself. If it repeats, look for reboots or memory pressure.",
  },
];
