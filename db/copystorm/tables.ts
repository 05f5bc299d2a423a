/** CopyStorm's logging tables, as its manual spells them. Nothing else in its database is ever read. */
export const COPYSTORM_TABLES = [
  "CopyForceJob",
  "CopyForceJobTable",
  "CopyForceJobException",
  "CopyForceDDLLog",
  "CopyForceFieldHistory",
  "CopyForceMedicJob",
  "CopyForceMedicJobException",
] as const;

export type CopyStormTable = (typeof COPYSTORM_TABLES)[number];
