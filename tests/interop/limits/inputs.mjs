// Decks, pictures and archives of any size.

import { createHash } from "node:crypto";
import { crc32, deflateRawSync, deflateSync } from "node:zlib";

import { times } from "./capped.mjs";

export const onPress = (blocks) => [{ trigger: { gesture: "GESTURE_SHORT_PRESS" }, blocks }];
export const doing = (plugin, action, args = {}) => ({ block: "doAction", plugin, action, args });
export const key = (index, more) => ({ id: `key-${index}`, col: index % 24, row: Math.floor(index / 24) % 24, w: 1, h: 1, ...more });

export const ordinaryKey = (index) =>
  key(index, {
    type: "WIDGET_TYPE_BUTTON",
    props: { label: `Key ${index}`, icon: "play", bgColor: "#0f766e" },
    flows: onPress([doing("vars", "toggle", { name: { text: `v${index % 100}` } })]),
    states: { looks: [{ id: "off" }, { id: "on" }], variable: { variable: `vars.v${index % 100}`, cases: [{ value: "true", state: "on" }], otherwise: "off" } },
  });

/** A key whose JSON has exactly this many bytes. */
export function keyOfBytes(index, bytes) {
  const make = (comment) => key(index, { type: "WIDGET_TYPE_BUTTON", flows: onPress([{ block: "wait", ms: { number: 1 }, comment }]) });
  return make("x".repeat(bytes - JSON.stringify(make("")).length));
}

/** The keys are dealt out in rows of 24, so that none overlaps another on its page. */
export function profilesOf(keyCount, makeKey, pageCount = Math.ceil(keyCount / 576)) {
  const pages = times(pageCount, (index) => ({ id: `page-${index}`, name: "Page", widgets: [] }));
  const keysOnAPage = Math.ceil(keyCount / pageCount);
  for (let index = 0; index < keyCount; ++index) pages[Math.floor(index / keysOnAPage)].widgets.push(makeKey(index));
  return [{ id: "profile", name: "Profile", grid: { cols: 24, rows: 24 }, pages }];
}

export const deckOf = (...shape) => JSON.stringify({ schema: 4, profiles: profilesOf(...shape) });

/** The dearest JSON there is: five bytes for each object, of about this many. */
export const nestedObjects = (values) => `[${times(Math.floor(values / 100), () => `${'{"":'.repeat(99)}0${"}".repeat(99)}`)}]`;

function bytesOf(isBigEndian, ...fields) {
  return Buffer.concat(
    fields.map(([size, value]) => {
      const bytes = Buffer.alloc(8);
      bytes.writeBigUInt64LE(BigInt(value));
      return isBigEndian ? bytes.subarray(0, size).reverse() : bytes.subarray(0, size);
    }),
  );
}

/** A black square, with `comments` that each unpack to nearly 8 MB. */
export function png(side, comments = 0) {
  const chunk = (type, data) => {
    const named = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([bytesOf(true, [4, data.length]), named, bytesOf(true, [4, crc32(named)])]);
  };
  const comment = deflateSync(Buffer.alloc(7_900_000, "a"));
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", bytesOf(true, [4, side], [4, side], [1, 1], [4, 0])),
    ...times(comments, (index) => chunk("zTXt", Buffer.concat([Buffer.from(`Note${index}\0\0`), comment]))),
    chunk("IDAT", deflateSync(Buffer.alloc(side * (1 + Math.ceil(side / 8))))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

export const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

export function bundleShowing(picture) {
  const icon = `img:${sha256(picture)}`;
  const page = { id: "shown", name: "Shown", widgets: [key(0, { props: { icon } })] };
  return JSON.stringify({ quarterdeck: 1, page, pictures: { [icon]: picture.toString("base64") } });
}

/** A ZIP64 of `{name, content}`, whose list of entries is written `listings` times over. */
export function zip(files, listings = 1) {
  const record = (...fields) => bytesOf(false, ...fields);
  const parts = [];
  const listed = [];
  let offset = 0;
  for (const { name, content } of files) {
    const packed = deflateRawSync(content, { level: 1 });
    const shared = record([2, 20], [2, 0], [2, 8], [4, 0], [4, crc32(content)], [4, packed.length], [4, content.length], [2, name.length], [2, 0]);
    listed.push(record([4, 0x02014b50], [2, 20]), shared, record([6, 0], [4, 0], [4, offset]), Buffer.from(name));
    parts.push(Buffer.concat([record([4, 0x04034b50]), shared, Buffer.from(name), packed]));
    offset += parts.at(-1).length;
  }
  const once = Buffer.concat(listed);
  const list = Buffer.alloc(once.length * listings, once);
  const count = files.length * listings;
  return [
    Buffer.concat(parts),
    list,
    record([4, 0x06064b50], [8, 44], [2, 45], [2, 45], [8, 0], [8, count], [8, count], [8, list.length], [8, offset]),
    record([4, 0x07064b50], [4, 0], [8, offset + list.length], [4, 1]),
    record([4, 0x06054b50], [4, 0], [4, 0xffffffff], [4, 0xffffffff], [4, 0xffffffff], [2, 0]),
  ];
}
