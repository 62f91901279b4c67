// Reads the host's updates. ScreenFeed.cpp and PackedPicture.h say how they are laid out.

const repeats = 0x8000;

/**
 * @param {DataView} runs
 * @param {number} width
 * @param {number} height
 */
function unpack(runs, width, height) {
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let place = 1, filled = 0; place < runs.byteLength; ) {
    const count = runs.getUint16(place, true);
    place += 2;
    const end = filled + (count & ~repeats);
    if (count & repeats) {
      pixels.fill(runs.getUint32(place, true), filled, end);
      place += 4;
    } else {
      for (; filled < end; place += 4) pixels[filled++] = runs.getUint32(place, true);
    }
    filled = end;
  }
  return image;
}

/**
 * @param {ArrayBuffer} bytes
 * @returns {Promise<Update>}
 */
export async function readUpdate(bytes) {
  let place = 4 + new DataView(bytes).getUint32(0, true);
  /** @type {Update} */
  const update = JSON.parse(new TextDecoder().decode(new Uint8Array(bytes, 4, place - 4)));
  for (const key of update.keys) {
    const picture = new DataView(bytes, place, key.bytes);
    place += key.bytes;
    const isPacked = picture.getUint8(0) === 0;
    key.picture = isPacked ? unpack(picture, key.area[2], key.area[3]) : await createImageBitmap(new Blob([picture]));
  }
  return update;
}
