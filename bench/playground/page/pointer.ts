// Mouse, pen and touch on a canvas: one pointer uses the tool, and two pinch and pan.

import type { Board } from "./board";
import type { Editor, Tool } from "./editor";
import type { Race } from "./race";
import { contains, nearestCell, type Point } from "./scene";

const ZOOM_PER_WHEEL_PIXEL = 0.002;

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function middle(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

export function listenToPointers(board: Board, race: Race, editor: Editor): void {
  const { canvas } = board;
  const pressed = new Map<number, PointerEvent>();
  const locate = (event: MouseEvent) => board.locate(race.scene, event);
  const isOnMap = (event: MouseEvent) => contains(race.scene, locate(event));
  let isPanning = false;
  /** From the pointer to the middle of the end that it holds, so that a mere press moves nothing. */
  let grip: Point = { x: 0, y: 0 };

  /** With a tool that paints, a press on the disc of the start or the goal takes hold of it. */
  function heldEnd(event: PointerEvent): "start" | "goal" | undefined {
    if (!["wall", "erase", "terrain"].includes(editor.tool)) return undefined;
    return (["goal", "start"] as const).find((end) =>
      board.isOnDisc(race.scene[end], locate(event)),
    );
  }

  function toolFor(event: PointerEvent): Tool | undefined {
    if (event.buttons > 1) return "pan";
    return heldEnd(event) ?? (isOnMap(event) ? editor.tool : undefined);
  }

  function cellFor(event: PointerEvent): Point {
    const { x, y } = locate(event);
    return nearestCell(race.scene, { x: x + grip.x, y: y + grip.y });
  }

  function beginStroke(event: PointerEvent, tool: Tool): void {
    const [end, place] = [heldEnd(event), locate(event)];
    const held = end && race.scene[end];
    grip = held ? { x: held.x + 0.5 - place.x, y: held.y + 0.5 - place.y } : { x: 0, y: 0 };
    race.setCursor(undefined);
    editor.begin(tool, cellFor(event), canvas);
  }

  function hover(event: PointerEvent): void {
    canvas.dataset.tool = toolFor(event) ?? "none";
    race.setCursor(isOnMap(event) ? nearestCell(race.scene, locate(event)) : undefined);
  }

  function pinch(before: PointerEvent, after: PointerEvent, other: PointerEvent): void {
    const [from, to, fixed] = [before, after, other].map(locate);
    race.view.drag(race.scene, middle(from, fixed), middle(to, fixed));
    race.view.zoomBy(
      race.scene,
      distance(to, fixed) / distance(from, fixed) || 1,
      middle(from, fixed),
    );
  }

  canvas.addEventListener("pointerdown", (event) => {
    const tool = pressed.size > 0 ? "pan" : toolFor(event);
    if (!tool) return;
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, event);
    isPanning = tool === "pan";
    if (pressed.size > 1) editor.cancel();
    else if (isPanning) hover(event);
    else beginStroke(event, tool);
  });

  // The browser gets only the touches that miss the map, and scrolls the page with them.
  canvas.addEventListener("touchstart", (event) => pressed.size > 0 && event.preventDefault(), {
    passive: false,
  });

  canvas.addEventListener("pointermove", (event) => {
    const before = pressed.get(event.pointerId);
    if (!before) return hover(event);
    pressed.set(event.pointerId, event);
    const other = [...pressed.values()].find((pointer) => pointer !== event);
    if (other) pinch(before, event, other);
    else if (isPanning) race.view.drag(race.scene, locate(before), locate(event));
    else editor.extend(cellFor(event));
  });

  canvas.addEventListener(
    "pointerup",
    ({ pointerId }) => pressed.delete(pointerId) && editor.finish(),
  );
  canvas.addEventListener(
    "pointercancel",
    ({ pointerId }) => pressed.delete(pointerId) && editor.cancel(),
  );
  canvas.addEventListener("pointerleave", ({ pointerType }) => {
    if (pointerType !== "touch") race.setCursor(undefined); // a finger leaves whenever it lifts
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      if (!isOnMap(event)) return;
      event.preventDefault();
      race.view.zoomBy(race.scene, Math.exp(-event.deltaY * ZOOM_PER_WHEEL_PIXEL), locate(event));
    },
    { passive: false },
  );
}
