export type KnownFault = {
  /** Part of the fingerprint, so renaming one regroups its exceptions. */
  id: string;
  name: string;
  /** It is recognised by any of these codes, spelt as `faultCodes` gives them… */
  codes?: string[];
  /** …or by any of these lower-case phrases in the class name or the masked message. */
  phrases?: string[];
  cause: string;
  remedy: string;
};
