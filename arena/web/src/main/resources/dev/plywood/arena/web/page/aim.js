// Finds the target on a board that a pointer or an arrow key means.

function least(items, cost) {
  const costs = items.map(cost);
  const lowest = Math.min(...costs);
  return lowest < Infinity ? items[costs.indexOf(lowest)] : undefined;
}

export const nearest = (targets, at) => least(targets, ({ x, y }) => Math.hypot(x - at.x, y - at.y));

/** The nearest of the targets that reach as far as this point, unless a place that is taken is nearer. */
export function under(targets, taken, at) {
  const reaching = targets.filter(({ x, y, reach }) => Math.max(Math.abs(x - at.x), Math.abs(y - at.y)) <= reach);
  const found = nearest([...reaching, ...taken], at);
  return taken.includes(found) ? undefined : found;
}

/** The next target in a direction, keeping as straight as it can. */
export const onward = (targets, from, [dx, dy]) => least(targets, ({ x, y }) => {
  const ahead = (x - from.x) * dx + (y - from.y) * dy;
  const aside = Math.abs((x - from.x) * dy - (y - from.y) * dx);
  return ahead > 0 ? ahead + 0.9 * aside + aside * aside / ahead / 20 : Infinity;
});
