import { spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { ORDINARY_USER } from "./ordinary-user";

/** Takes turns between the servers on these loopback ports, with the `location` block of docs/operations.md. */
export function startNginx(port: number, serverPorts: number[]) {
  const folder = mkdtempSync(path.join(tmpdir(), "stormlog-nginx-"));
  chownSync(folder, ORDINARY_USER.uid, ORDINARY_USER.gid);
  const temporaryPaths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${name};`,
  );
  writeFileSync(
    path.join(folder, "nginx.conf"),
    `daemon off; pid pid; error_log error.log; events {}
    http {
      access_log off; ${temporaryPaths.join(" ")}
      upstream stormlog { ${serverPorts.map((upstream) => `server 127.0.0.1:${upstream};`).join(" ")} }
      server {
        listen 127.0.0.1:${port};
        location / {
          proxy_pass http://stormlog;
          proxy_set_header X-Forwarded-For $remote_addr;
          proxy_http_version 1.1;
          proxy_buffering off;
          proxy_request_buffering off;
          proxy_buffer_size 16k;
          proxy_buffers 8 16k;
          proxy_read_timeout 10m;
          client_max_body_size 2g;
        }
      }
    }`,
  );
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], {
    ...ORDINARY_USER,
    env,
    stdio: "inherit",
  });
  const ended = once(nginx, "exit");
  return {
    async stop() {
      nginx.kill();
      await ended;
      rmSync(folder, { recursive: true });
    },
  };
}
