// The rows that need OBS Studio. `packaging/build.sh test-obs` installs it.

import { execFile, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

import { built, seededFolder } from "./harness.mjs";

const offline = fileURLToPath(new URL("../support/offline.sh", import.meta.url));

/** The medians of the deck and of the bare client, in µs. The probe starts OBS itself. */
async function probeObs(job) {
  const { stdout } = await promisify(execFile)(offline, [built("benchmark-probe"), job, await seededFolder(3200)]);
  return stdout.trim().split("\n").map((line) => JSON.parse(line).p50);
}

/** None where OBS is not installed. */
export function obsRows(printRow) {
  if (spawnSync("sh", ["-c", "command -v obs"]).status !== 0) return {};
  return {
    async obs() {
      const [painted, heard] = await probeObs("obs-change");
      printRow("Mute made in OBS to painted key", painted, "bare subscriber", heard, " µs");
      const [slid, sent] = await probeObs("obs-drag");
      printRow("OBS slider at 120 values/s, last value to OBS", slid, "bare client", sent, " µs");
    },
  };
}
