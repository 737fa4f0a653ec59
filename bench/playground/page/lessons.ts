// Four scenes that each make one point.

import type { EngineThread } from "./thread";
import type { Point, Rule, Scene } from "./scene";

export interface Lesson {
  title: string;
  text: string;
  solvers: string[];
  scene: (thread: EngineThread) => Promise<Scene>;
}

function drawn(rule: Rule, start: Point, goal: Point, rows: string[]): Lesson["scene"] {
  const header = ["type octile", `height ${rows.length}`, `width ${rows[0].length}`, "map"];
  const text = new TextEncoder().encode([...header, ...rows].join("\n"));
  return async (thread) => {
    const grid = await thread.call("readMap", "lesson", text);
    return { ...grid, rule, start, goal };
  };
}

/** From the bottom left to the top right. The seeds are ones that leave both ends free. */
function generated(kind: string, seed: number): Lesson["scene"] {
  const recipe = { kind, seed, width: 193, height: 161, corridor: 1 };
  const ends = { start: { x: 12, y: 140 }, goal: { x: 180, y: 20 } };
  return async (thread) => ({ ...(await thread.call("generate", recipe, "8")), ...ends });
}

export const LESSONS: Lesson[] = [
  {
    title: "List against heap",
    text:
      "To find the best open cell, a list looks at all of them and a heap at a handful. " +
      "Both expand the same cells: compare the open-list work and the time.",
    solvers: ["astar/list/octile", "astar/heap/octile"],
    scene: generated("rooms", 1),
  },
  {
    title: "Manhattan with diagonals",
    text:
      "Manhattan distance counts a diagonal as 2 when it costs 1.41, so A* passes over the best " +
      "route. Switch to 4 neighbours, and it is right again.",
    solvers: ["astar/heap/manhattan", "astar/heap/octile"],
    scene: generated("rects", 26),
  },
  {
    title: "The lost update",
    text:
      "original/scan finds a cheaper way to an open cell but writes it to a copy, so the dearer " +
      "way stays. Step through, and watch g in the cell below the middle wall.",
    solvers: ["original/scan", "original/sort"],
    scene: drawn("8-any", { x: 6, y: 4 }, { x: 3, y: 3 }, [
      "@@@@@@@@@",
      "@.@.@.@.@",
      "@....@..@",
      "@...@...@",
      "@.@.....@",
      "@....@@.@",
      "@@@@@@@@@",
    ]),
  },
  {
    title: "A* against JPS",
    text:
      "A* expands the cells of countless equally good routes. Jump point search scans ahead, stops " +
      "only where a wall forces a choice, and finds a path just as short.",
    solvers: ["astar/heap/octile", "jps/online"],
    scene: generated("rects", 10),
  },
];
