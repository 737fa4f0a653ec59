// Keeps every pane's answer up to date with the scene. Each solver has a worker of its own.

import { find } from "./dom";
import type { Described, Path } from "./engine";
import { EngineThread, Superseded } from "./thread";
import { Pane, WEIGHTS, type Result } from "./pane";
import { samePoint, type Point, type Scene } from "./scene";
import { View } from "./view";

export const MOST_PANES = 4;

/** A pane is drawn when its answer comes. After this long its old answer is cleared instead. */
const SLOW_MS = 120;
/** Timing waits until the scene has been still for this long. */
const IDLE_MS = 250;

interface Entrant {
  pane: Pane;
  thread: EngineThread;
  /** Counts the questions put to it, so that a stale answer can be recognised. */
  asked: number;
  /** The last question that was not part of a drag. Answers to earlier ones are never shown. */
  settled: number;
  slowTimer?: number;
  isTimed: boolean;
}

export class Race {
  readonly view = new View(() => this.draw());
  /** How many expansions of each search to show. */
  step = Infinity;
  cursor?: Point;
  paneAdded = (pane: Pane): unknown => pane;
  changed = (): unknown => undefined;
  answered = (): unknown => undefined;

  private entrants: Entrant[] = [];
  private readonly checker = new EngineThread();
  private judged?: { scene: Scene; shortest: Promise<Path | undefined> };
  private timingTimer?: number;

  constructor(
    private current: Scene,
    private readonly catalogue: Described[],
  ) {}

  get scene(): Scene {
    return this.current;
  }

  get lastStep(): number {
    return Math.max(0, ...this.entrants.map(({ pane }) => pane.result?.search.expanded ?? 0));
  }

  get solvers(): string[] {
    return this.entrants.map(({ pane }) => pane.solver);
  }

  knows(solver: string): boolean {
    return this.catalogue.some(
      ({ name, takesWeight }) =>
        solver === name || (takesWeight && WEIGHTS.some((w) => solver === `${name}@${w}`)),
    );
  }

  /** In a drag, a quick answer to the scene of a moment ago is shown until the next one comes. */
  setScene(scene: Scene, isDragging = false): void {
    const isResized = scene.width !== this.current.width || scene.height !== this.current.height;
    this.current = scene;
    if (isResized) this.cursor = undefined;
    for (const entrant of this.entrants) {
      if (isResized) entrant.pane.show(undefined, false);
      this.ask(entrant, isDragging);
    }
    if (isResized) this.view.fit();
  }

  setSolvers(solvers: string[]): void {
    for (const entrant of this.entrants) this.remove(entrant);
    for (const solver of solvers) this.add(solver);
  }

  add(solver: string): void {
    const pane: Pane = new Pane(this.catalogue, this.view, () => pane.draw(this));
    const entrant = { pane, thread: new EngineThread(), asked: 0, settled: 0, isTimed: false };
    pane.solver = solver;
    pane.root.addEventListener("change", () => {
      pane.show(undefined, false);
      this.ask(entrant);
    });
    find(".close", pane.root).addEventListener("click", () => {
      this.remove(entrant);
      find("#add-pane").focus();
    });
    find("#panes").append(pane.root);
    this.entrants.push(entrant);
    this.paneAdded(pane);
    this.ask(entrant);
  }

  setCursor(cell?: Point): void {
    const isSame = cell && this.cursor ? samePoint(cell, this.cursor) : cell === this.cursor;
    this.cursor = cell;
    if (!isSame) this.draw();
  }

  draw(): void {
    for (const { pane } of this.entrants) pane.draw(this);
  }

  private remove(entrant: Entrant): void {
    this.entrants = this.entrants.filter((other) => other !== entrant);
    entrant.thread.close();
    entrant.pane.root.remove();
    this.timeWhenIdle();
    this.changed();
  }

  /** Panes share one search for a scene. In a fast drag it skips some, which go unjudged. */
  private shortestIn(scene: Scene): Promise<Path | undefined> {
    if (this.judged?.scene !== scene) {
      this.judged = {
        scene,
        shortest: this.checker.call("shortest", scene).catch(() => undefined),
      };
    }
    return this.judged.shortest;
  }

  /** Until a drag ends, g and h are left out, and an optimal solver is not checked. */
  private async solve(entrant: Entrant, isDragging: boolean): Promise<Result> {
    const { scene } = this;
    const question = entrant.asked;
    const search = await entrant.thread.call("search", scene, entrant.pane.solver, !isDragging);
    // Going on would displace the checker's call for a newer scene.
    if (question < entrant.settled) throw new Superseded();
    const isTrusted = isDragging && search.claimsShortest;
    return { search, shortest: isTrusted ? search : await this.shortestIn(scene) };
  }

  private async ask(entrant: Entrant, isDragging = false): Promise<void> {
    const { pane } = entrant;
    const question = ++entrant.asked;
    if (!isDragging) entrant.settled = question;
    this.step = Infinity;
    entrant.isTimed = false;
    pane.expectResult();
    if (!pane.result) pane.draw(this);
    this.clearIfSlow(entrant);
    if (!isDragging) this.changed();

    const outcome = await this.solve(entrant, isDragging).catch((error: Error) => error);
    if (outcome instanceof Superseded || question < entrant.settled) return;
    const isCurrent = question === entrant.asked;
    clearTimeout(entrant.slowTimer);
    entrant.slowTimer = undefined;
    if (!isCurrent) this.clearIfSlow(entrant);
    pane.show(outcome, isCurrent);
    pane.draw(this);
    this.timeWhenIdle();
    this.answered();
  }

  private clearIfSlow(entrant: Entrant): void {
    entrant.slowTimer ??= setTimeout(() => {
      entrant.pane.show(undefined, false);
      entrant.pane.draw(this);
    }, SLOW_MS);
  }

  private timeWhenIdle(): void {
    clearTimeout(this.timingTimer);
    this.timingTimer = setTimeout(() => this.timeNext(), IDLE_MS);
  }

  /** One solver at a time, so that they do not slow one another. */
  private async timeNext(): Promise<void> {
    const entrant = this.entrants.find(
      ({ pane, isTimed }) => pane.result && !pane.isBusy && !isTimed,
    );
    if (!entrant) return;
    const { pane, thread, asked } = entrant;
    entrant.isTimed = true;
    const timing = await thread.call("time", this.scene, pane.solver).catch(() => undefined);
    if (!timing || asked !== entrant.asked) return;
    pane.showTime(timing.queryMs);
    await this.timeNext();
  }
}
