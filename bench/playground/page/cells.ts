// A map and a search as an image with one pixel a cell, in the colours of the style sheet.

import { cellOf, isPop } from "./replay";
import { WALL, type Grid } from "./scene";

type Rgb = number[];

/** The name of a colour, and the waypoints to paint in it. */
export type ColouredPath = [name: string, points: Int16Array];

/** For each cost of a cell, its pixel when untouched, on the frontier and expanded. */
type Palette = Record<"ground" | "frontier" | "expanded", Uint32Array>;

const colours = new Map<string, string>();
let palette: Palette | undefined;

/** A colour of the current theme, as #rrggbb. */
export function colour(name: string): string {
  if (!colours.has(name)) {
    colours.set(name, getComputedStyle(document.body).getPropertyValue(`--${name}`).trim());
  }
  return colours.get(name) as string;
}

export function clearThemeCache(): void {
  colours.clear();
  palette = undefined;
}

function rgb(name: string): Rgb {
  return [1, 3, 5].map((at) => parseInt(colour(name).slice(at, at + 2), 16));
}

function pixelsByCost(name: string): Uint32Array {
  const [plain, terrain] = [rgb(name), rgb("terrain")];
  const bytes = new Uint8Array(4 * 256).fill(255);
  bytes.set(rgb("wall"), 4 * WALL);
  for (let cost = 1; cost < 256; cost++) {
    const tint = (0.9 * (cost - 1)) / (cost + 3);
    bytes.set(
      plain.map((part, i) => part + (terrain[i] - part) * tint),
      4 * cost,
    );
  }
  return new Uint32Array(bytes.buffer);
}

function paintGround(pixels: Uint32Array, cells: Uint8Array, { ground }: Palette): void {
  for (let i = 0; i < cells.length; i++) pixels[i] = ground[cells[i]];
}

function paintEvents(
  pixels: Uint32Array,
  cells: Uint8Array,
  events: Int32Array,
  { frontier, expanded }: Palette,
): void {
  for (let i = 0; i < events.length; i++) {
    const cell = cellOf(events[i]);
    pixels[cell] = (isPop(events[i]) ? expanded : frontier)[cells[cell]];
  }
}

function paintPath(pixels: Uint32Array, width: number, [name, points]: ColouredPath): void {
  const [pixel] = new Uint32Array(Uint8Array.of(...rgb(name), 255).buffer);
  for (let i = 2; i < points.length; i += 2) {
    const stride =
      Math.sign(points[i + 1] - points[i - 1]) * width + Math.sign(points[i] - points[i - 2]);
    const end = points[i + 1] * width + points[i];
    for (let at = points[i - 1] * width + points[i - 2]; at !== end; at += stride)
      pixels[at] = pixel;
  }
}

export class CellImage {
  private readonly canvas = new OffscreenCanvas(1, 1);
  private image = new ImageData(1, 1);
  /** What the canvas was last drawn from: hovering and zooming change none of it. */
  private sources: unknown[] = [];

  draw({ width, height, cells }: Grid, events: Int32Array, paths: ColouredPath[]): OffscreenCanvas {
    palette ??= {
      ground: pixelsByCost("ground"),
      frontier: pixelsByCost("frontier"),
      expanded: pixelsByCost("expanded"),
    };
    const sources = [cells, events.buffer, events.length, palette, ...paths.flat()];
    const isSame = (source: unknown, i: number) => source === this.sources[i];
    if (sources.length === this.sources.length && sources.every(isSame)) return this.canvas;
    this.sources = sources;
    if (this.image.width !== width || this.image.height !== height) {
      this.image = new ImageData(width, height);
      Object.assign(this.canvas, { width, height });
    }
    const pixels = new Uint32Array(this.image.data.buffer);
    paintGround(pixels, cells, palette);
    paintEvents(pixels, cells, events, palette);
    for (const path of paths) paintPath(pixels, width, path);
    this.canvas.getContext("2d")?.putImageData(this.image, 0, 0);
    return this.canvas;
  }
}
