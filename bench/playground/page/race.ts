// Keeps every pane's answer up to date with the scene. Each solver has a worker of its own.

import { Checker } from "./checker";
import { find } from "./dom";
import type { Solver } from "./engine";
import { EngineThread, Superseded } from "./thread";
import { lessonOf } from "./lessons";
import { Pane, type Result } from "./pane";
import { samePoint, type Point, type Scene, type Setup } from "./scene";
import { View } from "./view";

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

  private readonly entrants: Entrant[] = [];
  /** For grid paths, and for any-angle paths. */
  private readonly checkers = [new Checker(0), new Checker(1)];
  private timingTimer?: number;
  private wasDragging = false;

  /** There are no panes until the first `show`. */
  constructor(
    private current: Setup,
    private readonly catalogue: Solver[],
  ) {}

  get setup(): Setup {
    return this.current;
  }

  get scene(): Scene {
    return this.current.scene;
  }

  get mark(): Point | undefined {
    return lessonOf(this.current)?.mark;
  }

  get panes(): Pane[] {
    return this.entrants.map(({ pane }) => pane);
  }

  get lastStep(): number {
    return Math.max(0, ...this.panes.map((pane) => pane.result?.search.expanded ?? 0));
  }

  /** While it is, `lastStep` may yet grow. */
  get isSearching(): boolean {
    return this.panes.some((pane) => pane.isBusy);
  }

  /**
   * Asks again wherever the scene or the solver differs. Only a new scene ends the playback.
   * In a drag, a quick answer to the scene of a moment ago is shown until the next one comes.
   */
  show(setup: Setup, isDragging = false): void {
    const { scene, solvers } = setup;
    const isResized = scene.width !== this.scene.width || scene.height !== this.scene.height;
    const isNewScene = scene !== this.scene || this.wasDragging;
    this.current = setup;
    this.wasDragging = isDragging;
    if (isNewScene) this.step = Infinity;
    if (isResized) this.cursor = undefined;
    for (const { thread, pane } of this.entrants.splice(solvers.length)) {
      thread.close();
      pane.root.remove();
    }
    solvers.forEach((name, i) => {
      const entrant = (this.entrants[i] ??= this.newEntrant());
      const { pane } = entrant;
      const isNewSolver = name !== pane.picker.name;
      if (isNewSolver) pane.picker.show(name);
      if (isNewSolver || isResized) pane.show(undefined, false);
      if (isNewSolver || isNewScene) this.ask(entrant, isDragging);
    });
    if (isResized) this.view.fit();
    if (isDragging) return;
    this.timeWhenIdle();
    this.changed();
  }

  setCursor(cell?: Point): void {
    const isSame = cell && this.cursor ? samePoint(cell, this.cursor) : cell === this.cursor;
    this.cursor = cell;
    if (!isSame) this.draw();
  }

  draw(): void {
    for (const { pane } of this.entrants) pane.draw(this);
  }

  private newEntrant(): Entrant {
    const pane: Pane = new Pane(this.catalogue, this.view, () => pane.draw(this));
    find("#panes").append(pane.root);
    this.paneAdded(pane);
    return { pane, thread: new EngineThread(), asked: 0, settled: 0, isTimed: false };
  }

  /** Until a drag ends, g and h are left out, and an optimal solver is not checked. */
  private async solve(entrant: Entrant, isDragging: boolean): Promise<Result> {
    const { scene } = this;
    const question = entrant.asked;
    const search = await entrant.thread.call(
      "search",
      scene,
      entrant.pane.picker.name,
      !isDragging,
    );
    // Going on would displace the checker's call for a newer scene.
    if (question < entrant.settled) throw new Superseded();
    const isTrusted = isDragging && search.claimsShortest;
    const checker = this.checkers[search.isAnyAngle];
    return { search, shortest: isTrusted ? search : await checker.shortestIn(scene) };
  }

  private async ask(entrant: Entrant, isDragging: boolean): Promise<void> {
    const { pane } = entrant;
    const question = ++entrant.asked;
    if (!isDragging) entrant.settled = question;
    entrant.isTimed = false;
    pane.expectResult();
    if (!pane.result) pane.draw(this);
    this.clearIfSlow(entrant);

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
    const timing = await thread.call("time", this.scene, pane.picker.name).catch(() => undefined);
    if (!timing || asked !== entrant.asked) return;
    pane.showTime(timing.queryMs);
    await this.timeNext();
  }
}
