// Turns fingers into the raw downs, ups and slides that the host makes gestures of, and into swipes.

/** How far a finger may stray and still be at rest, and how far a swipe goes, in CSS pixels. */
const slop = 14;
const swipeLength = 50;
/** Where there are pages to swipe to, a finger must rest this long, or lift, before its key goes down. */
const restTime = 150;

/**
 * @typedef {object} Finger
 * @property {import("./keys.js").Shown | undefined} shown
 * @property {number} x Where it landed.
 * @property {number} y
 * @property {"landing" | "down" | "sliding" | "swiping"} state
 * @property {number} [timer]
 */

export class Touches {
  /** @type {Map<number, Finger>} */
  fingers = new Map();
  canSwipe = false;
  lastTouchTime = -Infinity;

  /**
   * @param {import("./keys.js").Keys} keys
   * @param {(step: number) => void} turnBy
   */
  constructor(keys, turnBy) {
    this.keys = keys;
    this.send = keys.send;
    this.turnBy = turnBy;
    const { deck } = keys;
    deck.onpointerdown = (event) => this.land(event);
    deck.onpointermove = (event) => this.move(event);
    deck.onpointerup = deck.onpointercancel = (event) => this.lift(event);
    deck.onclick = (event) => this.activate(event);
    deck.oncontextmenu = (event) => event.preventDefault();
  }

  /** For when the line has gone, and the host has let go of everything. */
  forget() {
    for (const finger of this.fingers.values()) {
      clearTimeout(finger.timer);
      finger.shown?.holder.classList.remove("down");
    }
    this.fingers.clear();
  }

  /** @param {PointerEvent} event */
  land(event) {
    const shown = this.keys.at(event.target);
    const isTaken = shown && [...this.fingers.values()].some((finger) => finger.shown === shown);
    if (event.button !== 0 || isTaken) return;
    // The deck keeps the finger, since a key may turn the page from under it.
    this.keys.deck.setPointerCapture(event.pointerId);
    /** @type {Finger} */
    const finger = { shown, x: event.clientX, y: event.clientY, state: shown ? "landing" : "swiping" };
    this.fingers.set(event.pointerId, finger);
    shown?.holder.classList.add("down");
    if (shown && !shown.key.slider && this.canSwipe && event.pointerType !== "mouse" && this.fingers.size === 1) {
      finger.timer = setTimeout(() => this.press(finger), restTime);
    } else {
      this.press(finger);
    }
    if (shown?.key.slider?.takesPresses === false) this.slide(finger, event);
  }

  /** @param {Finger} finger */
  press(finger) {
    clearTimeout(finger.timer);
    if (!finger.shown || finger.state !== "landing") return;
    finger.state = "down";
    this.send({ type: "down", key: finger.shown.key.id });
  }

  /** @param {PointerEvent} event */
  move(event) {
    const finger = this.fingers.get(event.pointerId);
    if (!finger?.shown) return;
    const hasStrayed = Math.hypot(event.clientX - finger.x, event.clientY - finger.y) > slop;
    if (finger.shown.key.slider) {
      if (finger.state === "sliding" || hasStrayed) this.slide(finger, event);
    } else if (finger.state === "landing" && hasStrayed) {
      clearTimeout(finger.timer);
      finger.state = "swiping";
      finger.shown.holder.classList.remove("down");
    }
  }

  /**
   * @param {Finger} finger
   * @param {PointerEvent} event
   */
  slide(finger, event) {
    if (!finger.shown?.holder.isConnected) return;
    const { left, top, width, height } = finger.shown.holder.getBoundingClientRect();
    finger.state = "sliding";
    this.send({ type: "slide", key: finger.shown.key.id, x: (event.clientX - left) / width, y: (event.clientY - top) / height });
  }

  /** @param {PointerEvent} event */
  lift(event) {
    const finger = this.fingers.get(event.pointerId);
    if (!finger) return;
    this.fingers.delete(event.pointerId);
    this.lastTouchTime = event.timeStamp;
    clearTimeout(finger.timer);
    finger.shown?.holder.classList.remove("down");
    const isLifted = event.type === "pointerup";
    const across = event.clientX - finger.x;
    const down = event.clientY - finger.y;
    const isShort = Math.hypot(across, down) < swipeLength;
    // A sloppy tap is still a tap.
    if (finger.state === "swiping" && isShort && this.keys.at(document.elementFromPoint(event.clientX, event.clientY)) === finger.shown) {
      finger.state = "landing";
    }
    if (isLifted) this.press(finger);
    if (finger.state === "swiping") {
      if (isLifted && !isShort && Math.abs(across) > Math.abs(down)) this.turnBy(across < 0 ? 1 : -1);
    } else if (finger.shown && finger.state !== "landing") {
      this.send({ type: isLifted ? "up" : "cancel", key: finger.shown.key.id });
    }
  }

  /**
   * A keyboard or a screen reader clicks without touching.
   * @param {MouseEvent} event
   */
  activate(event) {
    const key = this.keys.at(event.target)?.key;
    const followsTouch = event.detail > 0 && event.timeStamp - this.lastTouchTime < 500;
    if (!key || key.slider || followsTouch) return;
    this.send({ type: "down", key: key.id });
    this.send({ type: "up", key: key.id });
  }
}
