/** @type {import("next").NextConfig} */
export default {
  agentRules: false,
  devIndicators: false,
  // Or Next looks for a workspace around an installed package, and warns of what it finds.
  outputFileTracingRoot: import.meta.dirname,
  poweredByHeader: false,
  productionBrowserSourceMaps: false,
  // Without it next-auth's callback address turns 127.0.0.1 into localhost.
  skipProxyUrlNormalize: true,
  // `npm run typecheck` does this; a first start should not wait for it.
  typescript: { ignoreBuildErrors: true },
  experimental: {
    agentUpgrade: false,
    authInterrupts: true,
    // Loading every route at the start delays the first answer, and holds memory for pages that nobody opens.
    preloadEntriesOnStart: false,
  },
};
