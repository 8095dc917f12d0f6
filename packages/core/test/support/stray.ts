/** How far the path strays from the line between its ends. */
export function stray(path) {
  const [from, to] = [path[0], path.at(-1)];
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  return Math.max(
    ...path.map(
      ({ x, y }) => Math.abs((x - from.x) * (to.y - from.y) - (y - from.y) * (to.x - from.x)) / length,
    ),
  );
}
