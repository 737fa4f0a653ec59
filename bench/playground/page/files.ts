// Opening a map or a picture, and saving the scene for the command line.

import type { EngineThread } from "./thread";
import { checkSize, FREE, MAX_SIDE, WALL, type Grid, type Scene } from "./scene";

export const MAP_NAME = "scene.map";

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

export async function readGrid(file: File, thread: EngineThread): Promise<Grid> {
  if (file.size > MOST_BYTES) throw new Error(`it is over ${MOST_BYTES >> 20} MiB`);
  if (file.type.startsWith("image/")) return readPicture(file);
  return thread.call("readMap", file.name, new Uint8Array(await file.arrayBuffer()));
}

/** Points the two links of the save dialog at the scene's files. */
export async function linkFiles(
  scene: Scene,
  thread: EngineThread,
  links: Record<"map" | "scenario", HTMLAnchorElement>,
): Promise<void> {
  const files = await thread.call("writeFiles", scene, MAP_NAME);
  for (const kind of ["map", "scenario"] as const) {
    URL.revokeObjectURL(links[kind].href);
    links[kind].href = URL.createObjectURL(
      new Blob([files[kind]], { type: "application/octet-stream" }),
    );
  }
}
