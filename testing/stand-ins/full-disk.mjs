// Loaded into a command with --import. While the file FULL_DISK_FLAG exists, its writes fail as on a full disk.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const { writeSync } = fs;
const { writeFile } = fs.promises;

function assertRoom() {
  if (!fs.existsSync(process.env.FULL_DISK_FLAG)) return;
  throw Object.assign(new Error("ENOSPC: no space left on device, write"), { code: "ENOSPC" });
}

fs.writeSync = (descriptor, ...rest) => {
  if (fs.fstatSync(descriptor).isFile()) assertRoom();
  return writeSync(descriptor, ...rest);
};

fs.promises.writeFile = async (file, content, options) => {
  if (content.length > 0) assertRoom();
  return writeFile(file, content, options);
};

syncBuiltinESMExports();
