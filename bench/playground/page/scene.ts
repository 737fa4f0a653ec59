// A scene is never changed in place: an edit makes a new one, so undo only keeps the old ones.

export const MAX_SIDE = 2048;
export const WALL = 0;
export const FREE = 1;

/** In the order of gr_moves. */
export const RULES = ["4", "8", "8-cut", "8-any"] as const;
export type Rule = (typeof RULES)[number];

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Grid {
  readonly width: number;
  readonly height: number;
  /** Row by row: 0 is a wall, and anything else the cost of entering the cell. */
  readonly cells: Uint8Array<ArrayBuffer>;
}

export interface Scene extends Grid {
  readonly start: Point;
  readonly goal: Point;
  readonly rule: Rule;
}

export function checkSize(width: number, height: number): void {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE)) {
    throw new Error(`the map is ${width} × ${height}, and sides here go from 1 to ${MAX_SIDE}`);
  }
}

export function indexOf(grid: Grid, cell: Point): number {
  return cell.y * grid.width + cell.x;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function nearestCell(grid: Grid, place: Point): Point {
  return {
    x: clamp(Math.floor(place.x), 0, grid.width - 1),
    y: clamp(Math.floor(place.y), 0, grid.height - 1),
  };
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** Terrain leaves the walls standing, and a wall spares the start and the goal. */
export function withRectangle(scene: Scene, a: Point, b: Point, value: number): Scene {
  const cells = scene.cells.slice();
  for (let y = Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++) {
    for (let x = Math.min(a.x, b.x); x <= Math.max(a.x, b.x); x++) {
      const index = y * scene.width + x;
      if (value === FREE || cells[index] !== WALL) cells[index] = value;
    }
  }
  if (value === WALL) {
    for (const end of [scene.start, scene.goal]) {
      cells[indexOf(scene, end)] = scene.cells[indexOf(scene, end)];
    }
  }
  return { ...scene, cells };
}
