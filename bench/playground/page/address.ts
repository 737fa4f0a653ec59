// Keeps the setup in the tab's history entry, so that a reload or Back finds it.

import { fromFragment, toFragment } from "./link";
import type { Setup } from "./scene";

/**
 * A link in the address is out of date after an edit, so it goes unless one is given. Packing a new
 * one takes a moment, and Chromium loses the entry's state if the address changes during a reload.
 */
export function keep(setup: Setup, link = location.href.split("#")[0]): void {
  history.replaceState(setup, "", link);
}

/** What was kept in this entry, or else what its link holds, or else nothing. */
export async function recall(): Promise<Setup | undefined> {
  return history.state ?? (location.hash ? fromFragment(location.hash) : undefined);
}

export async function linkTo(setup: Setup): Promise<string> {
  return new URL(await toFragment(setup), location.href).href;
}
