// Keeps the setup in the tab's history entry and in its address, so that a reload or Back finds it.

import { fromFragment, toFragment } from "./link";
import type { Setup } from "./scene";

/** Browsers slow down on a longer address, or refuse it. The history entry has no need of it. */
const MOST_FRAGMENT_LENGTH = 100_000;

/** Counts the changes of the entry, since packing a fragment may finish after the next one. */
let changes = 0;
addEventListener("popstate", () => changes++);

/** The entry has the setup at once, and the address a moment later. */
export async function keep(setup: Setup): Promise<void> {
  const change = ++changes;
  history.replaceState(setup, "");
  const fragment = await toFragment(setup);
  if (change !== changes) return;
  if (fragment.length <= MOST_FRAGMENT_LENGTH) history.replaceState(setup, "", fragment);
  else if (location.hash) history.replaceState(setup, "", "#");
}

/** What was kept in this entry, or else what its link holds, or else nothing. */
export async function recall(): Promise<Setup | undefined> {
  return history.state ?? (location.hash ? fromFragment(location.hash) : undefined);
}

export async function linkTo(setup: Setup): Promise<string> {
  return new URL(await toFragment(setup), location.href).href;
}
