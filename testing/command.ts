import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";

type Environment = Record<string, string | undefined>;

const BUILT: Launch = { command: path.resolve("dist/stormlog.js") };

/** Another copy of the command, and who runs it where. */
type Launch = { command: string; uid?: number; gid?: number; cwd?: string };

/** Starts the built `stormlog` command. */
export function spawnStormlog(args: string[], env: Environment = {}, { command, ...options } = BUILT) {
  const child = spawn(process.execPath, [command, ...args], {
    ...options,
    env: { ...process.env, FORCE_COLOR: undefined, ...env },
  });
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
  const finished = once(child, "close").then(([code]) => ({ code, ...output }));
  return { child, output, finished };
}

export function runStormlog(args: string[], env: Environment = {}, input = "") {
  const { child, finished } = spawnStormlog(args, env);
  child.stdin.end(input);
  return finished;
}

/** Serves the built app on a free port. */
export async function startServer(env: Environment, port = 0, launch = BUILT) {
  const { child, output, finished } = spawnStormlog(["serve", "--port", String(port)], env, launch);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", () => {
      const address = /running at (\S+)/.exec(output.stdout)?.[1];
      if (address) resolve(address);
    });
    finished.then(({ stderr }) => reject(new Error(`The server stopped: ${stderr}`)));
  });
  return {
    url,
    output,
    pid: child.pid,
    stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      return finished;
    },
  };
}
