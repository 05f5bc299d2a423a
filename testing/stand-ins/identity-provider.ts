import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import Provider from "oidc-provider";

export const CLIENT = { id: "stormlog", secret: "a test client secret" };

/** A real OpenID provider on loopback. It asks nothing, and vouches for whoever `person` is set to. */
export async function startIdentityProvider(issuer: string, redirectUris: string[]) {
  const person = { email: "", verified: true };
  const provider = new Provider(issuer, {
    clients: [{ client_id: CLIENT.id, client_secret: CLIENT.secret, redirect_uris: redirectUris }],
    claims: { email: ["email", "email_verified"] },
    cookies: { keys: ["a test cookie key"] },
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    findAccount: (_, accountId) => ({
      accountId,
      claims: () => ({ sub: accountId, email: accountId, email_verified: person.verified }),
    }),
  });

  async function vouch(request: IncomingMessage, response: ServerResponse) {
    const grant = new provider.Grant({ accountId: person.email, clientId: CLIENT.id });
    grant.addOIDCScope("openid email profile");
    const result = { login: { accountId: person.email }, consent: { grantId: await grant.save() } };
    await provider.interactionFinished(request, response, result);
  }

  const serve = provider.callback();
  const server = createServer((request, response) =>
    (request.url?.startsWith("/interaction/") ? vouch : serve)(request, response),
  );
  await once(server.listen(Number(new URL(issuer).port), "127.0.0.1"), "listening");
  return { person, close: () => server.close().closeAllConnections() };
}
