// Opening a map, a picture or a scenario, and saving the scene for the command line.

import type { Solver } from "./engine";
import type { EngineThread } from "./thread";
import { checkSize, containsEnds, endsOf, FREE, MAX_SIDE, RULES, WALL } from "./scene";
import type { Grid, Scene } from "./scene";

export const FILES_TAKEN =
  "Open takes a Moving AI .map, or a picture such as a PNG in which dark pixels are walls. " +
  "Choose a .scen with it for the start and the goal.";

/** As savedName writes it. A browser may add a number. */
const SAVED_NAME = /^scene-[0-9a-f]+_(\d+)-(\d+)_(\d+)-(\d+)_(\d(?:-[a-z]+)?)/;

/** Far more than any map or picture within the limit on sides needs. */
const MOST_BYTES = 8 * MAX_SIDE * MAX_SIDE;
const HALF = 255 / 2;

/** As on the command line: dark is wall, and transparent is free. */
async function readPicture(file: File): Promise<Grid> {
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" }).catch(() => {
    throw new Error("the picture is damaged, or in a format that this browser does not read");
  });
  const { width, height } = bitmap;
  checkSize(width, height);
  const pen = new OffscreenCanvas(width, height).getContext(
    "2d",
  ) as OffscreenCanvasRenderingContext2D;
  pen.drawImage(bitmap, 0, 0);
  const { data } = pen.getImageData(0, 0, width, height);
  const cells = new Uint8Array(width * height).map((_, i) => {
    const grey = (3 * data[4 * i] + 6 * data[4 * i + 1] + data[4 * i + 2]) / 10;
    return grey <= HALF && data[4 * i + 3] > HALF ? WALL : FREE;
  });
  return { width, height, cells };
}

async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

async function readMap(file: File, current: Scene, thread: EngineThread): Promise<Scene> {
  const grid = file.type.startsWith("image/")
    ? await readPicture(file)
    : await thread.call("readMap", file.name, await bytesOf(file));
  checkSize(grid.width, grid.height);
  const saved = SAVED_NAME.exec(file.name) ?? [];
  const rule = RULES.find((known) => known === saved[5]) ?? current.rule;
  const scene = { ...grid, ...endsOf(saved.slice(1, 5).map(Number)), rule };
  return saved.length > 0 && containsEnds(scene) ? scene : thread.call("sceneOn", grid, rule);
}

async function readScenario(file: File, scene: Scene, thread: EngineThread): Promise<Scene> {
  const query = await thread.call("readScenario", await bytesOf(file));
  const { width = scene.width, height = scene.height, startX, startY, goalX, goalY } = query;
  if (width !== scene.width || height !== scene.height) {
    throw new Error(`the scenario is for a map of ${width} × ${height}`);
  }
  const placed = { ...scene, ...endsOf([startX, startY, goalX, goalY]) };
  if (!containsEnds(placed)) throw new Error("the scenario's start or goal is outside the map");
  return placed;
}

/** A map, a scenario for the current map, or one of each. */
export async function readScene(files: File[], current: Scene, thread: EngineThread) {
  const scenario = files.find(({ name }) => /\.scen$/i.test(name));
  const [map, extra] = files.filter((file) => file !== scenario);
  if (extra) throw new Error("choose one map at a time");
  if (files.some(({ size }) => size > MOST_BYTES)) {
    throw new Error(`it is over ${MOST_BYTES >> 20} MiB`);
  }
  const scene = map ? await readMap(map, current, thread) : current;
  return scenario ? readScenario(scenario, scene, thread) : scene;
}

/**
 * Different scenes get different names, so a scenario never finds another scene's map. A standard
 * .map has no place for the ends and the rule, so the name carries them.
 */
function savedName({ cells, width, start, goal, rule }: Scene): string {
  const hash = cells.reduce((sum, cell) => Math.imul(sum ^ cell, 0x01000193), width); // FNV-1a
  return `scene-${(hash >>> 0).toString(16)}_${start.x}-${start.y}_${goal.x}-${goal.y}_${rule}.map`;
}

/** One line for the grid solvers and one for the any-angle solvers, which race apart. */
export function commandsFor(scene: Scene, solvers: Pick<Solver, "name" | "isAnyAngle">[]): string {
  const lines = new Map<string, Set<string>>();
  for (const { name, isAnyAngle } of solvers) {
    const option = isAnyAngle ? "--problem any-angle" : `--moves ${scene.rule}`;
    lines.set(option, (lines.get(option) ?? new Set<string>()).add(name));
  }
  const run = `gridrace run ${savedName(scene)}.scen`;
  const commands = [...lines].map(([option, names]) => `${run} ${option} --solvers ${[...names]}`);
  return commands.join("\n\n");
}

/** Points the two links of the save dialog at the scene's files. */
export async function linkFiles(
  scene: Scene,
  thread: EngineThread,
  links: Record<"map" | "scenario", HTMLAnchorElement>,
): Promise<void> {
  const name = savedName(scene);
  const files = await thread.call("writeFiles", scene, name);
  links.map.download = name;
  links.scenario.download = `${name}.scen`;
  for (const kind of ["map", "scenario"] as const) {
    URL.revokeObjectURL(links[kind].href);
    links[kind].href = URL.createObjectURL(
      new Blob([files[kind]], { type: "application/octet-stream" }),
    );
  }
}
