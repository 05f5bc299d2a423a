import type { TableProfile } from "@/services/demo/generator/story";

export const SALES_TABLES: TableProfile[] = [
  { name: "Account", perHour: 5200, perMinute: 3400, megabytes: 2900, hasSnapshots: true },
  { name: "Contact", perHour: 8400, perMinute: 4600, megabytes: 4100 },
  { name: "Opportunity", perHour: 3600, perMinute: 2600, megabytes: 1700, hasSnapshots: true },
  { name: "OpportunityLineItem", perHour: 6900, perMinute: 6800, megabytes: 2300 },
  { name: "Lead", perHour: 4300, perMinute: 4100, megabytes: 1900 },
  { name: "Task", perHour: 15_000, perMinute: 7200, megabytes: 8800 },
  { name: "Event", perHour: 1900, perMinute: 5600, megabytes: 1200 },
  { name: "Invoice__c", perHour: 1100, perMinute: 3000, megabytes: 640, hasSnapshots: true },
  { name: "Quote", perHour: 240, perMinute: 2800, megabytes: 150 },
  { name: "Order", perHour: 3, perMinute: 3100, megabytes: 96 },
  { name: "Contract", perHour: 0.8, perMinute: 2900, megabytes: 41 },
  { name: "Product2", perHour: 0.2, perMinute: 3900, megabytes: 12 },
];

export const SUPPORT_TABLES: TableProfile[] = [
  { name: "Case", perHour: 2100, perMinute: 2900, megabytes: 2200, hasSnapshots: true },
  { name: "CaseComment", perHour: 2600, perMinute: 6100, megabytes: 1500 },
  { name: "EmailMessage", perHour: 3000, perMinute: 1300, megabytes: 14_000 },
  { name: "LiveChatTranscript", perHour: 420, perMinute: 1700, megabytes: 830 },
  { name: "Knowledge__kav", perHour: 0.7, perMinute: 900, megabytes: 58 },
];

export const FILE_TABLES: TableProfile[] = [
  { name: "ContentVersion", perHour: 610, perMinute: 16, megabytes: 212_000, hasFiles: true },
  { name: "ContentDocument", perHour: 580, perMinute: 4200, megabytes: 310 },
  { name: "Attachment", perHour: 260, perMinute: 21, megabytes: 88_000, hasFiles: true },
  { name: "ContentNote", perHour: 140, perMinute: 34, megabytes: 2600, hasFiles: true },
  { name: "Document", perHour: 45, perMinute: 12, megabytes: 5100, hasFiles: true },
];

export const AUDIT_TABLES: TableProfile[] = [
  { name: "AccountHistory", perHour: 21_000, perMinute: 2400, megabytes: 6300 },
  { name: "OpportunityFieldHistory", perHour: 17_000, perMinute: 2200, megabytes: 4900 },
  { name: "CaseHistory", perHour: 14_000, perMinute: 2300, megabytes: 5400 },
  { name: "FeedItem", perHour: 8000, perMinute: 1100, megabytes: 7700 },
  { name: "LoginHistory", perHour: 11_000, perMinute: 1600, megabytes: 2100 },
];

export const MARKETING_TABLES: TableProfile[] = [
  { name: "CampaignMember", perHour: 5600, perMinute: 6400, megabytes: 3300 },
  { name: "Email_Send__c", perHour: 7400, perMinute: 7700, megabytes: 5200 },
  { name: "Web_Visit__c", perHour: 9800, perMinute: 8900, megabytes: 6100 },
  { name: "Campaign", perHour: 9, perMinute: 3300, megabytes: 22 },
];

export const SETUP_TABLES: TableProfile[] = [
  { name: "User", perHour: 38, perMinute: 2100, megabytes: 19 },
  { name: "FieldPermissions", perHour: 310, perMinute: 5200, megabytes: 74 },
  { name: "PermissionSetAssignment", perHour: 12, perMinute: 4800, megabytes: 8 },
  { name: "SetupAuditTrail", perHour: 26, perMinute: 3600, megabytes: 130 },
  { name: "Report", perHour: 7, perMinute: 1900, megabytes: 16 },
  { name: "RecordType", perHour: 0.02, perMinute: 2500, megabytes: 1 },
];
