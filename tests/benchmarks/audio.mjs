// The rows for sound. The probe starts a PulseAudio of its own for each trial.

import { probeWindow, seededFolder, sideBySide } from "./harness.mjs";

export async function audioRows(printRow) {
  const row = async (what, job, baselineName) => {
    const median = async (folder) => (await probeWindow(job, folder)).p50;
    const [ours, bare] = await sideBySide(3, async () => median(await seededFolder(3200)), () => median(""));
    printRow(what, ours, baselineName, bare, " µs");
  };
  await row("Mute made elsewhere to painted key", "outside-mute", "bare libpulse subscriber");
  await row("Volume slider at 120 values/s, last value to server", "volume-drag", "bare libpulse client");
}
