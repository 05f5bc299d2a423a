export const SSO_REFUSALS = {
  unverified: "Your provider did not confirm that your email address is verified.",
  uninvited: "Your address has not been invited. Ask an admin for an invitation.",
  disabled: "Your account is disabled.",
  "other-identity": "Your address was first used with another identity. Ask an admin to reset your account's password.",
};

export type SsoRefusal = keyof typeof SSO_REFUSALS;
