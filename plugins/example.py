"""A whole solver in Python: gridrace run level.png --program 'python3 example.py'"""
import sys
from collections import deque


def find(cells, start, goal):
    """A breadth-first search from the goal, which leaves a trail from the start."""
    towards_goal, queue = {goal: None}, deque([goal])
    while queue and start not in towards_goal:
        x, y = cell = queue.popleft()
        for near in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            is_inside = 0 <= near[0] < len(cells[0]) and 0 <= near[1] < len(cells)
            if is_inside and cells[near[1]][near[0]] and near not in towards_goal:
                towards_goal[near] = cell
                queue.append(near)
    path = []
    while start in towards_goal:
        path.append(start)
        start = towards_goal[start]
    return path


# Two steps for each diagonal cost up to sqrt(2) too much.
print("solver example/python 4=1 8=1.415 8-cut=1.415", flush=True)
for line in sys.stdin:
    command, *words = line.split()
    if command == "map":
        cells = [[int(cost) for cost in next(sys.stdin).split()] for _ in range(int(words[1]))]
        print("ready", flush=True)
    else:
        sx, sy, gx, gy = map(int, words)
        print("path", find(cells, (sx, sy), (gx, gy)), flush=True)
