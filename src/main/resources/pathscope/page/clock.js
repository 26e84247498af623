import { clamp } from "./dom.js";

/** A page that was out of sight carries on from where it was. */
const LONGEST_TICK_SECONDS = 0.25;

/** Which frame is shown, and whether the next ones follow by themselves. */
export class Clock {
  frame = 0;
  last = 0;
  /** Frames a second. */
  rate = 1;
  playing = false;
  #until = 0;
  #owed = 0;
  #lastTick = 0;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  /** @param {number} frame */
  goTo(frame) {
    this.frame = clamp(frame, 0, this.last);
    this.playing = false;
    this.changed();
  }

  /** @param {number} frame */
  playTo(frame) {
    this.#until = Math.min(frame, this.last);
    this.#owed = 0;
    this.#lastTick = performance.now();
    this.playing = this.frame < this.#until;
    this.changed();
  }

  playOrPause() {
    if (this.playing) {
      this.goTo(this.frame);
    } else {
      this.goTo(this.frame === this.last ? 0 : this.frame + 1);
      this.playTo(this.last);
    }
  }

  /** Called before each picture. */
  tick() {
    if (this.playing) {
      const now = performance.now();
      this.#owed += Math.min((now - this.#lastTick) / 1000, LONGEST_TICK_SECONDS) * this.rate;
      this.#lastTick = now;
      this.frame = Math.min(this.frame + Math.floor(this.#owed), this.#until);
      this.#owed %= 1;
      this.playing = this.frame < this.#until;
      this.changed();
    }
  }
}
