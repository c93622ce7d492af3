// Searches as they are worked on paper, with ties by name. Nothing here is shared with the product.

export type Road = [from: string, to: string, cost: number, oneWay?: boolean];
export type Method = 'bfs' | 'dijkstra' | 'greedy' | 'astar';

/** The rows of the table after its first: the node expanded, and then the frontier. */
export function workByHand(roads: Road[], h: Record<string, number>, start: string, goal: string, method: Method) {
  const g = new Map([[start, 0]]);
  const valueOf = (name: string) => (method === 'greedy' ? 0 : g.get(name)!) + (method === 'dijkstra' ? 0 : h[name]);
  const entry = (name: string) => (method === 'bfs' ? name : `${name} (${valueOf(name)})`);
  const frontier = [start];
  const rows: { expanded: string; entry: string; frontier: string[] }[] = [];
  while (frontier.length > 0 && rows.at(-1)?.expanded !== goal) {
    const expanded = frontier.shift()!;
    const moves = roads
      .flatMap(([a, b, cost, oneWay]) =>
        a === expanded ? [{ to: b, cost }] : b === expanded && !oneWay ? [{ to: a, cost }] : [],
      )
      .sort((a, b) => a.to.localeCompare(b.to) || a.cost - b.cost);
    const own = entry(expanded);
    for (const { to, cost } of expanded === goal ? [] : moves) {
      const isCheaper = g.get(expanded)! + cost < g.get(to)! && (method === 'astar' || method === 'dijkstra');
      if (g.has(to) && !isCheaper) continue;
      g.set(to, g.get(expanded)! + cost);
      if (!frontier.includes(to)) frontier.push(to);
    }
    if (method !== 'bfs') frontier.sort((a, b) => valueOf(a) - valueOf(b) || a.localeCompare(b));
    rows.push({ expanded, entry: own, frontier: frontier.map(entry) });
  }
  return rows;
}
