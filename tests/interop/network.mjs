// Two computers on one cable, as network namespaces. Without the right to make them, both are this computer.

import { execFile } from "node:child_process";
import { promisify } from "node:util";

const run = promisify(execFile);
const ip = (words) => run("ip", words.split(" "));

export async function makeNetwork(after) {
  const [deck, phone] = ["deck", "phone"].map((side) => `quarterdeck-${process.pid}-${side}`);
  after(() => Promise.allSettled([deck, phone].map((side) => ip(`netns delete ${side}`))));
  try {
    await ip(`netns add ${deck}`);
    await ip(`netns exec ${deck} true`);
  } catch {
    return { isReal: false, onDeck: [], onPhone: [] };
  }
  const steps = [
    `netns add ${phone}`,
    // Adapters that lead nowhere, and come first: one for containers, and a tunnel that has the default route.
    `-n ${deck} link add docker0 type veth peer name tun0`,
    `-n ${deck} address add 172.17.0.1/16 dev docker0`,
    `-n ${deck} address add 10.8.0.2/24 dev tun0`,
    `-n ${deck} link add eth0 type veth peer name eth0 netns ${phone}`,
    `-n ${deck} address add 192.0.2.1/30 dev eth0`,
    `-n ${phone} address add 192.0.2.2/30 dev eth0`,
    ...["lo", "docker0", "tun0", "eth0"].map((link) => `-n ${deck} link set ${link} up`),
    ...["lo", "eth0"].map((link) => `-n ${phone} link set ${link} up`),
    `-n ${deck} route add default dev tun0`,
  ];
  for (const step of steps) await ip(step);
  return {
    isReal: true,
    address: "192.0.2.1",
    onDeck: ["ip", "netns", "exec", deck],
    onPhone: ["ip", "netns", "exec", phone],
    /** Nobody is told, as when a phone is carried out of range. */
    setInRange: (isInRange) => ip(`-n ${deck} route ${isInRange ? "delete" : "add"} blackhole 192.0.2.2/32`),
  };
}
