// A whole solver in JavaScript: gridrace run level.png --program 'node example.mjs'
import { createInterface } from 'node:readline';
import { stdin, stdout } from 'node:process';

// A breadth-first search from the goal, which leaves a trail from the start.
function find(cells, sx, sy, gx, gy) {
  const towardsGoal = cells.map(() => []);
  const queue = [[gx, gy]];
  towardsGoal[gy][gx] = null;
  for (const [x, y] of queue) {
    if (x === sx && y === sy) break;
    for (const [nx, ny] of [[x + 1, y], [x, y + 1], [x - 1, y], [x, y - 1]]) {
      if (!cells[ny]?.[nx] || towardsGoal[ny][nx] !== undefined) continue;
      towardsGoal[ny][nx] = [x, y];
      queue.push([nx, ny]);
    }
  }
  const path = [];
  for (let at = towardsGoal[sy][sx] && [sx, sy]; at; at = towardsGoal[at[1]][at[0]]) path.push(at);
  return path;
}

// Two steps for each diagonal cost up to sqrt(2) too much.
stdout.write('solver example/javascript 4=1 8=1.415 8-cut=1.415\n');
let cells = [];
let height = 0;
createInterface({ input: stdin }).on('line', (line) => {
  const words = line.split(' ');
  if (words[0] === 'map') [cells, height] = [[], Number(words[2])];
  else if (words[0] === 'find') stdout.write(`path ${find(cells, ...words.slice(1).map(Number))}\n`);
  else if (cells.push(words.map(Number)) === height) stdout.write('ready\n');
});
