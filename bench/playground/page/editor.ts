// The tools and the undo history. A stroke is one drag, by pointer or by keyboard.

import { find } from "./dom";
import type { Race } from "./race";
import { FREE, indexOf, samePoint, WALL, withRectangle, type Point, type Scene } from "./scene";

export type Tool = "wall" | "erase" | "terrain" | "start" | "goal" | "pan";

const MOST_UNDOS = 50;

export class Editor {
  private readonly past: Scene[] = [];
  private readonly future: Scene[] = [];
  private stroke?: { tool: Tool; before: Scene; from: Point; to?: Point };

  constructor(private readonly race: Race) {
    this.showHistory();
  }

  get tool(): Tool {
    return find<HTMLInputElement>("[name=tool]:checked").value as Tool;
  }

  get isDrawing(): boolean {
    return !!this.stroke;
  }

  /** Replaces the scene, in a way that can be undone. */
  commit(scene: Scene): void {
    this.cancel();
    this.remember(this.race.scene);
    this.race.setScene(scene);
  }

  begin(tool: Tool, cell: Point): void {
    this.cancel();
    this.stroke = { tool, before: this.race.scene, from: cell };
    this.extend(cell);
  }

  extend(cell: Point): void {
    if (!this.stroke || (this.stroke.to && samePoint(this.stroke.to, cell))) return;
    const { tool, before, from } = this.stroke;
    this.stroke.to = cell;
    if (tool === "start" || tool === "goal") {
      const isFree = before.cells[indexOf(before, cell)] !== WALL;
      if (isFree) this.race.setScene({ ...before, [tool]: cell }, true);
    } else {
      const cost = Number(find<HTMLSelectElement>("#cost").value);
      const value = tool === "wall" ? WALL : tool === "erase" ? FREE : cost;
      this.race.setScene(withRectangle(before, from, cell, value), true);
    }
  }

  finish(): void {
    if (this.stroke && this.stroke.before !== this.race.scene) {
      this.remember(this.stroke.before);
      this.race.setScene(this.race.scene);
    }
    this.stroke = undefined;
  }

  cancel(): void {
    if (this.stroke) this.race.setScene(this.stroke.before);
    this.stroke = undefined;
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: Scene[], to: Scene[]): void {
    this.finish();
    const scene = from.pop();
    if (!scene) return;
    to.push(this.race.scene);
    this.race.setScene(scene);
    this.showHistory();
  }

  private remember(scene: Scene): void {
    if (this.past.push(scene) > MOST_UNDOS) this.past.shift();
    this.future.length = 0;
    this.showHistory();
  }

  private showHistory(): void {
    find<HTMLButtonElement>("#undo").disabled = this.past.length === 0;
    find<HTMLButtonElement>("#redo").disabled = this.future.length === 0;
  }
}
