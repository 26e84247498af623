import { clamp, NO_CELL } from "./dom.js";

const HEX_ROW = Math.sqrt(3) / 2;
const LARGEST_FITTED = 110;
const LARGEST_CELL = 320;
const MARGIN = 10;

/** Which part of a map is in view. Places on the map are in cells, from the centre of the first. */
export class Camera {
  width = 1;
  height = 1;
  /** 1 shows the whole map. */
  zoom = 1;

  /** @param {ReelData} map */
  constructor(map) {
    this.map = map;
    this.rowShare = map.hex ? HEX_ROW : 1;
    this.across = map.columns + (map.hex ? 0.5 : 0) + 2 * map.border;
    this.down = (map.rows + (map.hex ? 1 / 3 : 0) + 2 * map.border) * this.rowShare;
    this.x = 0;
    this.y = 0;
    this.fit();
  }

  /** A cell's width on the screen. */
  get cell() {
    return this.zoom * this.#widthToFit(this.across, this.down);
  }

  get row() {
    return this.cell * this.rowShare;
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  #widthToFit(across, down) {
    return clamp(Math.min((this.width - 2 * MARGIN) / across, (this.height - 2 * MARGIN) / down), 0.01, LARGEST_FITTED);
  }

  fit() {
    this.zoom = 1;
    this.x = (this.map.columns - (this.map.hex ? 0.5 : 1)) / 2;
    this.y = (this.map.rows - 1) / 2;
  }

  /** @param {number[]} area its first column and row, and its last */
  frame([left, top, right, bottom]) {
    const cell = this.#widthToFit(right - left + 1.5, (bottom - top + 1.4) * this.rowShare);
    this.zoom = Math.max(1, (this.zoom * cell) / this.cell);
    this.x = (left + right) / 2 + (this.map.hex ? 0.25 : 0);
    this.y = (top + bottom) / 2;
  }

  /** Keeps the point under the given pixel where it is. */
  zoomBy(/** @type {number} */ factor, x = this.width / 2, y = this.height / 2) {
    this.pan(this.width / 2 - x, this.height / 2 - y, false);
    this.zoom = clamp(this.zoom * factor, 1, (this.zoom * LARGEST_CELL) / this.cell);
    this.pan(x - this.width / 2, y - this.height / 2);
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy, keepInView = true) {
    this.x -= dx / this.cell;
    this.y -= dy / this.row;
    if (keepInView && this.zoom === 1) {
      this.fit();
    } else if (keepInView) {
      this.x = clamp(this.x, 0, this.map.columns - 1);
      this.y = clamp(this.y, 0, this.map.rows - 1);
    }
  }

  /** @param {number} x */
  screenX(x) {
    return this.width / 2 + (x - this.x) * this.cell;
  }

  /** @param {number} y */
  screenY(y) {
    return this.height / 2 + (y - this.y) * this.row;
  }

  /** @param {number} index */
  centreOf(index) {
    const row = Math.floor(index / this.map.columns);
    return { x: this.screenX((index % this.map.columns) + (this.map.hex ? (row % 2) / 2 : 0)), y: this.screenY(row) };
  }

  /**
   * The cells that a rectangle of the screen touches, and perhaps a few round them.
   * @param {number} left
   * @param {number} top
   * @param {number} right
   * @param {number} bottom
   */
  *cellsIn(left, top, right, bottom) {
    const firstColumn = Math.max(0, Math.floor((left - this.screenX(0.5)) / this.cell));
    const lastColumn = Math.min(this.map.columns - 1, Math.ceil((right - this.screenX(0)) / this.cell));
    const lastRow = Math.min(this.map.rows - 1, Math.ceil((bottom - this.screenY(0)) / this.row));
    for (let row = Math.max(0, Math.floor((top - this.screenY(0)) / this.row)); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        yield row * this.map.columns + column;
      }
    }
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  cellAt(x, y) {
    let nearest = NO_CELL;
    let reach = this.cell * (this.map.hex ? 0.58 : Math.SQRT1_2);
    for (const index of this.cellsIn(x, y, x, y)) {
      const centre = this.centreOf(index);
      const distance = Math.hypot(centre.x - x, centre.y - y);
      if (distance <= reach) {
        nearest = index;
        reach = distance;
      }
    }
    return nearest;
  }
}
