// A setup as the fragment of a link. The cells are deflated, then in base64url.
// The fields `earlier` and `lesson` are optional.

import { checkSize, containsEnds, RULES, type Setup } from "./scene";

const VERSION = "1";

/** A link may name a pair that runs under no rule. It opens with a list that takes the heuristic. */
function runnable(name: string): string {
  return name.replace(/^astar\/fifo\/(euclidean|landmarks)$/, "astar/bucket/$1");
}

async function pack(cells: Uint8Array<ArrayBuffer>): Promise<string> {
  const stream = new Blob([cells]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Stops at the first byte too many, however much the text would inflate to. */
async function unpack(text: string, size: number): Promise<Uint8Array<ArrayBuffer>> {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
  const cells = new Uint8Array(size);
  let filled = 0;
  const write = (chunk: Uint8Array) => {
    cells.set(chunk, filled);
    filled += chunk.length;
  };
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  await inflated.pipeTo(new WritableStream({ write }));
  if (filled < size) throw new RangeError("too few cells");
  return cells;
}

export async function toFragment({ scene, solvers, lesson }: Setup): Promise<string> {
  const { width, height, start, goal, rule, cells, earlier } = scene;
  const fields = [
    `v=${VERSION}`,
    `size=${width},${height}`,
    `from=${start.x},${start.y}`,
    `to=${goal.x},${goal.y}`,
    `moves=${rule}`,
    `solvers=${solvers.join(",")}`,
    `cells=${await pack(cells)}`,
  ];
  if (earlier) fields.push(`earlier=${await pack(earlier)}`);
  if (lesson) fields.push(`lesson=${encodeURIComponent(lesson)}`);
  return `#${fields.join("&")}`;
}

export async function fromFragment(fragment: string): Promise<Setup> {
  const fields = new URLSearchParams(fragment.slice(1));
  const pair = (name: string) => {
    const match = /^(\d+),(\d+)$/.exec(fields.get(name) ?? "");
    if (!match) throw new Error(`its "${name}" is not two numbers`);
    return { x: Number(match[1]), y: Number(match[2]) };
  };
  if (fields.get("v") !== VERSION) throw new Error("it holds no scene that this page can read");
  const { x: width, y: height } = pair("size");
  checkSize(width, height);
  const rule = RULES.find((known) => known === fields.get("moves"));
  if (!rule) throw new Error("its movement rule is unknown");
  const cellsIn = (name: string) =>
    unpack(fields.get(name) ?? "", width * height).catch(() => {
      throw new Error("its map is damaged or cut short");
    });
  const cells = await cellsIn("cells");
  const earlier = fields.has("earlier") ? await cellsIn("earlier") : undefined;
  const scene = { width, height, cells, earlier, rule, start: pair("from"), goal: pair("to") };
  if (!containsEnds(scene)) throw new Error("its start or goal is outside its map");
  const solvers = (fields.get("solvers") ?? "").split(",").map(runnable);
  return { scene, solvers, lesson: fields.get("lesson") ?? undefined };
}
