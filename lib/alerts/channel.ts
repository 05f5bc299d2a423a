export const CHANNEL_LABELS = { email: "Email", slack: "Slack", webhook: "Webhook" } as const;

export type ChannelKind = keyof typeof CHANNEL_LABELS;

export const MAIL_SECURITIES = ["starttls", "tls", "none"] as const;

export type MailSettings = {
  host: string;
  port: number;
  security: (typeof MAIL_SECURITIES)[number];
  user?: string;
  from: string;
  to: string[];
};
