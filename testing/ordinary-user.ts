const NOBODY = 65_534;

/** Whoever runs the tests or, if that is root, nobody. */
export const ORDINARY_USER =
  process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : { uid: process.getuid(), gid: process.getgid() };
