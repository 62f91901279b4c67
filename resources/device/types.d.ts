// What the host and the page say to each other. The host's side is in host/devices/browser.

type Texts = Record<string, string>;

interface Destination {
  id: string;
  name: string;
}

/** Lengths are in the pixels of the last `size` that the host had heard. */
interface Page {
  width: number;
  height: number;
  keyIds: string[];
  pages: Destination[];
  pageIndex: number;
  profiles: Destination[];
  profileIndex: number;
}

interface Key {
  id: string;
  area: [x: number, y: number, width: number, height: number];
  label: string;
  state: "" | "on" | "unavailable" | "failed";
  slider?: { min: number; max: number; step: number; value: number; takesPresses: boolean };
  /** The length of its picture. */
  bytes: number;
}

/** Whatever differs from the update before it. */
interface Update {
  page?: Page;
  keys: (Key & { picture: ImageData | ImageBitmap })[];
  isLocked: boolean;
}

type Message =
  | { type: "ping" | "drawn" }
  | { type: "size"; width: number; height: number }
  | { type: "turn"; page: string }
  | { type: "down" | "up" | "cancel"; key: string }
  /** As shares of the key's width and height. */
  | { type: "slide"; key: string; x: number; y: number }
  | { type: "set"; key: string; value: number };

type Send = (message: Message) => void;

type Ending = "lost" | "replaced" | "revoked";

/** Carries messages, until `ended` resolves. */
interface Line {
  send: Send;
  close: () => void;
  ended: Promise<Ending>;
}

/** Gets each update, and an empty one for any other sign of life. */
type Hear = (bytes: ArrayBuffer) => void;
