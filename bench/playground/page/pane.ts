// One solver's picker, canvas and figures. A pane shows what it is told to; race.ts tells it.

import { Board } from "./board";
import type { ColouredPath } from "./cells";
import { find } from "./dom";
import type { Described, Events, Path, Search } from "./engine";
import { cellOf, costsOf, eventsUntil, isPop, NO_EVENTS } from "./replay";
import { indexOf, WALL, type Point, type Scene } from "./scene";
import type { View } from "./view";

export const WEIGHTS = ["1.2", "1.5", "2", "5"];

/** What all the panes show at one moment. */
export interface Frame {
  scene: Scene;
  step: number;
  cursor?: Point;
}

/** A solver's answer, beside the checker's for the same scene. */
export interface Result {
  search: Search;
  shortest?: Path;
}

const whole = new Intl.NumberFormat("en");
const threeDigits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

function duration(ms: number): string {
  if (ms >= 1000) return `${threeDigits.format(ms / 1000)} s`;
  return ms >= 1 ? `${threeDigits.format(ms)} ms` : `${threeDigits.format(ms * 1000)} µs`;
}

function excessOf({ search, shortest }: Result): number {
  return search.length && shortest?.length ? search.length / shortest.length - 1 : 0;
}

function verdictOn(result: Result): [words: string, tone: string] {
  if (result.search.length === undefined) {
    return [result.shortest?.length === undefined ? "No path" : "Missed the path", "bad"];
  }
  const percent = 100 * excessOf(result);
  if (percent === 0) return ["Shortest", "good"];
  return [`${percent < 0.1 ? "Under 0.1" : percent.toFixed(1)}% longer`, "bad"];
}

function pathsOf(result: Result): ColouredPath[] {
  const path: ColouredPath = ["path", result.search.points];
  return result.shortest && excessOf(result) > 0
    ? [["shortest", result.shortest.points], path]
    : [path];
}

function describeCell(scene: Scene, cell: Point, past: Events): string {
  const index = indexOf(scene, cell);
  const cost = scene.cells[index];
  const parts = [`${cell.x}, ${cell.y}`];
  if (cost > 1) parts.push(`cost ${cost}`);
  const latest = past.events.findLastIndex((event) => cellOf(event) === index);
  if (latest < 0) return [...parts, cost === WALL ? "wall" : "not reached"].join(" · ");
  const costs = costsOf(past, latest);
  if (costs) {
    const { g, h } = costs;
    parts.push(`g ${g.toFixed(2)}`, `h ${h.toFixed(2)}`, `f ${(g + h).toFixed(2)}`);
  }
  return [...parts, isPop(past.events[latest]) ? "expanded" : "frontier"].join(" · ");
}

/** A group of options for each family, and for each of A*'s open lists. */
function listSolvers(picker: HTMLSelectElement, solvers: Described[]): void {
  let group: HTMLOptGroupElement | undefined;
  for (const { name, summary } of solvers) {
    const label = name.slice(0, name.lastIndexOf("/"));
    if (group?.label !== label) {
      group = picker.appendChild(Object.assign(document.createElement("optgroup"), { label }));
    }
    group.append(Object.assign(new Option(name), { title: summary }));
  }
}

export class Pane {
  readonly root = find<HTMLTemplateElement>("#pane").content.children[0].cloneNode(
    true,
  ) as HTMLElement;
  readonly board: Board;
  result?: Result;
  private readonly picker = find<HTMLSelectElement>(".solver", this.root);
  private readonly weight = find<HTMLSelectElement>(".weight", this.root);

  constructor(
    private readonly solvers: Described[],
    view: View,
    resized: () => void,
  ) {
    this.board = new Board(find("canvas", this.root), view, resized);
    listSolvers(this.picker, solvers);
    this.weight.append(...WEIGHTS.map((weight) => new Option(`h × ${weight}`, weight)));
    this.picker.addEventListener("change", () => (this.solver = this.picker.value));
  }

  /** The name that the command line takes, weight included. */
  get solver(): string {
    return this.weight.value ? `${this.picker.value}@${this.weight.value}` : this.picker.value;
  }

  set solver(name: string) {
    const [stem, weight = ""] = name.split("@");
    const described = this.solvers.find((solver) => solver.name === stem);
    this.picker.value = stem;
    this.picker.title = described?.summary ?? "";
    this.weight.value = weight;
    this.weight.hidden = !described?.takesWeight;
  }

  get isBusy(): boolean {
    return this.root.ariaBusy === "true";
  }

  /** The figures are out of date until the next result, and the time until it is measured. */
  expectResult(): void {
    this.root.ariaBusy = "true";
    this.root.classList.add("untimed");
  }

  /** A result, or why there is none, or neither while the solver works. */
  show(outcome: Result | Error | undefined, isCurrent: boolean): void {
    const result = (this.result = outcome instanceof Error ? undefined : outcome);
    const [verdict, tone] = result ? verdictOn(result) : ["", ""];
    const length = result?.search.length;
    this.root.ariaBusy = String(!isCurrent);
    this.write(".notice", outcome instanceof Error ? outcome.message : "");
    if (!result || result.shortest) this.write(".verdict", verdict).dataset.tone = tone;
    this.write(".cost", length?.toFixed(2) ?? "–").title = length?.toFixed(6) ?? "";
    this.write(".work", result ? whole.format(result.search.listWork) : "–");
    if (!result) this.write(".time", "–");
  }

  showTime(ms: number): void {
    this.write(".time", duration(ms));
    this.root.classList.remove("untimed");
  }

  draw({ scene, step, cursor }: Frame): void {
    const { result } = this;
    const past = result ? eventsUntil(result.search, step) : NO_EVENTS;
    const isUnderWay = !result || step < result.search.expanded;
    this.board.draw({
      scene,
      past,
      cursor,
      isUnderWay,
      paths: isUnderWay ? [] : pathsOf(result),
    });
    this.write(".expanded", result ? whole.format(Math.min(step, result.search.expanded)) : "–");
    this.write(".probe", cursor ? describeCell(scene, cursor, past) : "");
  }

  private write(selector: string, text: string): HTMLElement {
    const element = find(selector, this.root);
    if (element.textContent !== text) element.textContent = text;
    return element;
  }
}
