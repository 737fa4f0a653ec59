// Reading a search's events up to a step. A step is one expansion and the pushes that follow it.

import type { Events, Search } from "./engine";
import type { Grid, Point } from "./scene";

export const NO_EVENTS: Events = { events: new Int32Array(), costs: new Float32Array() };

export function cellOf(event: number): number {
  return event >> 1;
}

export function pointOf({ width }: Grid, event: number): Point {
  return { x: cellOf(event) % width, y: Math.floor(cellOf(event) / width) };
}

export function isPop(event: number): boolean {
  return (event & 1) === 1;
}

export function costsOf({ costs }: Events, index: number): { g: number; h: number } | undefined {
  return costs.length > 0 ? { g: costs[2 * index], h: costs[2 * index + 1] } : undefined;
}

/** The events of the first `step` steps. */
export function eventsUntil(search: Search, step: number): Events {
  if (step >= search.expanded) return search;
  let pops = 0;
  const end = search.events.findIndex((event) => isPop(event) && ++pops > step);
  return { events: search.events.subarray(0, end), costs: search.costs };
}

/** Whether the events are lone cells: a search that steps pushes only its last pop's neighbours. */
export function isSparse(grid: Grid, events: Int32Array): boolean {
  let parent = pointOf(grid, events[0]);
  for (const event of events) {
    const cell = pointOf(grid, event);
    if (isPop(event)) parent = cell;
    else if (Math.abs(cell.x - parent.x) > 1 || Math.abs(cell.y - parent.y) > 1) return true;
  }
  return events.every(isPop);
}
