// The shortest path in a scene, by the harness's own search.

import type { Path } from "./engine";
import type { Scene } from "./scene";
import { EngineThread } from "./thread";

/** Panes share one search for a scene. In a fast drag it skips some, which go unjudged. */
export class Checker {
  private thread?: EngineThread;
  private judged?: { scene: Scene; shortest: Promise<Path | undefined> };

  constructor(private readonly isAnyAngle: number) {}

  shortestIn(scene: Scene): Promise<Path | undefined> {
    if (this.judged?.scene !== scene) {
      this.thread ??= new EngineThread();
      const shortest = this.thread.call("shortest", scene, this.isAnyAngle).catch(() => undefined);
      this.judged = { scene, shortest };
    }
    return this.judged.shortest;
  }
}
