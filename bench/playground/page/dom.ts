// Small helpers over the document. Text only ever goes in as text.

import { Superseded } from "./thread";

const MESSAGE_MS = 9000;
let messageTimer: number | undefined;

export function find<T extends HTMLElement>(selector: string, root: ParentNode = document): T {
  const found = root.querySelector<T>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

export function onClick(selector: string, action: () => unknown): void {
  find(selector).addEventListener("click", action);
}

export function say(message: string, tone: "news" | "problem" = "news"): void {
  const box = find("#message");
  box.textContent = message;
  box.className = tone;
  clearTimeout(messageTimer);
  messageTimer = setTimeout(() => (box.textContent = ""), MESSAGE_MS);
}

/** Runs something that may take a while, and says so until it is done. */
export async function announce<T>(words: string, action: () => Promise<T>): Promise<T> {
  const box = find("#message");
  clearTimeout(messageTimer);
  Object.assign(box, { textContent: words, className: "working" });
  const text = box.firstChild;
  try {
    return await action();
  } finally {
    text?.remove(); // a newer message stays
  }
}

/** Runs something that the user's file or link may make fail, and reports the failure. */
export async function attempt<T>(failure: string, action: () => Promise<T>, advice = "") {
  try {
    return await action();
  } catch (error) {
    if (error instanceof Superseded) return undefined;
    say(`${failure}: ${(error as Error).message}\n${advice}`.trim(), "problem");
    return undefined;
  }
}
