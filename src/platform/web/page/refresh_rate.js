// A page is not told the display's refresh rate, so this finds it from the times of the frames.

const REMEMBERED_FRAMES = 61;

export class RefreshRate {
  /** @type {number[]} In milliseconds. */
  #periods = [];
  /** @type {number|undefined} */
  #last;

  /**
   * Returns the rate in Hz, given a new frame's time in milliseconds. Frames that came late are
   * left out. The rest are averaged, because some browsers round the times to a whole millisecond.
   * @param {number} now
   * @returns {number}
   */
  after(now) {
    this.#periods = [...this.#periods.slice(1 - REMEMBERED_FRAMES), now - (this.#last ?? now)];
    this.#last = now;
    const middle = [...this.#periods].sort((a, b) => a - b)[this.#periods.length >> 1];
    const usual = this.#periods.filter((period) => Math.abs(period - middle) < 0.3 * middle);
    const hz = 1000 * usual.length / usual.reduce((sum, period) => sum + period, 0);
    // A slow machine shows fewer frames than its display could, and that is taken for 60.
    return hz > 61 ? Math.round(hz) : 60;
  }
}
