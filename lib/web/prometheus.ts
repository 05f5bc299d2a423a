import { type Figure, isFigure } from "@/lib/format";

export const PROMETHEUS_TYPE = "text/plain; version=0.0.4; charset=utf-8";

export type Gauge = { name: string; help: string; samples: [labels: Record<string, string>, value: Figure][] };

/** Prometheus's text format. A figure that is missing has no sample. */
export function prometheusText(gauges: Gauge[]): string {
  const lines = gauges.flatMap(({ name, help, samples }) => [
    `# HELP ${name} ${help}`,
    `# TYPE ${name} gauge`,
    ...samples
      .filter(([, value]) => isFigure(value))
      .map(([labels, value]) => `${name}{${labelText(labels)}} ${value}`),
  ]);
  return `${lines.join("\n")}\n`;
}

function labelText(labels: Record<string, string>): string {
  const quote = (text: string): string => `"${text.replace(/[\\"]/g, "\\$&").replaceAll("\n", "\\n")}"`;
  return Object.entries(labels)
    .map(([name, text]) => `${name}=${quote(text)}`)
    .join(",");
}
