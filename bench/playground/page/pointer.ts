// Mouse, pen and touch on a canvas: one pointer uses the tool, and two pinch and pan.

import type { Board } from "./board";
import type { Editor, Tool } from "./editor";
import type { Race } from "./race";
import { nearestCell, samePoint, type Point } from "./scene";

const GRAB_PIXELS = { mouse: 10, finger: 20 };
const ZOOM_A_WHEEL_PIXEL = 0.002;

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

  /** The start and the goal can be dragged whatever the tool. */
  function toolFor(event: PointerEvent): Tool {
    const place = locate(event);
    const pixels = event.pointerType === "touch" ? GRAB_PIXELS.finger : GRAB_PIXELS.mouse;
    const corner = { x: place.x - 0.5, y: place.y - 0.5 };
    const grabs = (end: Point) => distance(corner, end) <= Math.max(0.5, pixels / place.scale);
    if (event.buttons > 1) return "pan";
    return grabs(race.scene.goal) ? "goal" : grabs(race.scene.start) ? "start" : editor.tool;
  }

  function isOnMap(place: Point): boolean {
    return samePoint(nearestCell(race.scene, place), {
      x: Math.floor(place.x),
      y: Math.floor(place.y),
    });
  }

  function hover(event: PointerEvent): void {
    const place = locate(event);
    canvas.dataset.tool = toolFor(event);
    race.setCursor(isOnMap(place) ? nearestCell(race.scene, place) : undefined);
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
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, event);
    const tool = toolFor(event);
    if (pressed.size > 1) editor.cancel();
    else if (tool === "pan") hover(event);
    else {
      race.setCursor(undefined);
      editor.begin(tool, nearestCell(race.scene, locate(event)));
    }
  });

  canvas.addEventListener("pointermove", (event) => {
    const before = pressed.get(event.pointerId);
    if (!before) return hover(event);
    pressed.set(event.pointerId, event);
    const other = [...pressed.values()].find((pointer) => pointer !== event);
    if (other) pinch(before, event, other);
    else if (editor.isDrawing) editor.extend(nearestCell(race.scene, locate(event)));
    else race.view.drag(race.scene, locate(before), locate(event));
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
      event.preventDefault();
      race.view.zoomBy(race.scene, Math.exp(-event.deltaY * ZOOM_A_WHEEL_PIXEL), locate(event));
    },
    { passive: false },
  );
}
