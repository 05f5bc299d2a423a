/**
 * The worst first. `failing`: an exception names the table in its config's latest job. `unconfirmed`: later jobs have
 * passed it over as quiet, or it never had a good copy. `copied`: its last good copy is newer than any failure.
 */
export const TABLE_STATES = ["failing", "unconfirmed", "copied"] as const;

export type TableState = (typeof TABLE_STATES)[number];
