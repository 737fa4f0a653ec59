// Reading a search's events up to a step. A step is one expansion and the pushes that follow it.

import type { Events, Search } from "./engine";
import type { Point } from "./scene";

export const NO_EVENTS: Events = { events: new Int32Array(), costs: new Float32Array() };

/** An event is y, x and a bit for a pop, as solve.c writes it. */
const X_BITS = 12;

export function xOf(event: number): number {
  return (event >> 1) & ((1 << X_BITS) - 1);
}

export function yOf(event: number): number {
  return event >> (1 + X_BITS);
}

export function pointOf(event: number): Point {
  return { x: xOf(event), y: yOf(event) };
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
