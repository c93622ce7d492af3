// The fifth lesson's maps.
import type { Link } from '../../../engine/index.ts';
import type { GridMap } from '../../../scene/map-data.ts';
import type { StoredScene } from '../../../scene/scene.ts';
import { Sketch } from '../../../library/gallery/sketch.ts';
import { generated, sceneWith, type Need } from '../page/maps.ts';

export const DIAGONAL = 1.4;

export const DUNGEON = 'a random dungeon, 80 × 20';

export const dungeon = (): StoredScene =>
  generated({ generator: 'random', seed: 4, width: 80, height: 20, density: 0.25 }, { diagonalCost: DIAGONAL });

/** A hall with a few pillars, where paths have room to wander. */
export function hall(): StoredScene {
  const pillars = new Sketch(31, 11).box(9, 4, 9, 6).box(21, 5, 22, 5);
  return sceneWith(pillars.toMap(), [
    { x: 2, y: 5 },
    { x: 28, y: 5 },
  ]);
}

export const DIAGONALS: Need = {
  what: 'a square grid with diagonal moves',
  isMet: ({ kind, data }) => kind === 'grid' && (data.shape ?? 'square') === 'square' && data.diagonals !== 'never',
};

export const TELEPORTS: Need = {
  what: 'a square grid with links',
  isMet: ({ kind, data }) => kind === 'grid' && (data.shape ?? 'square') === 'square' && Boolean(data.links?.length),
};

/** For a map that has diagonals. */
export const withDiagonal = (scene: StoredScene, diagonalCost: number): StoredScene => ({
  ...scene,
  map: { kind: 'grid', data: { ...(scene.map as GridMap).data, diagonalCost } },
});

/** The dungeon, with a teleport behind the start and two one-way chutes. */
export function haunted(): StoredScene {
  const data = (dungeon().map as GridMap).data;
  const at = (x: number, y: number) => ({ x, y });
  const links: Link[] = [
    { from: at(3, 10), to: at(74, 4) },
    { from: at(40, 2), to: at(12, 17), oneWay: true },
    { from: at(30, 17), to: at(62, 15), oneWay: true },
  ];
  const stops = [at(14, 8), at(68, 9)];
  const walls = data.walls.slice();
  for (const { x, y } of [...stops, ...links.flatMap(({ from, to }) => [from, to])]) {
    for (let row = y - 1; row <= y + 1; row++) walls.fill(0, row * data.width + x - 1, row * data.width + x + 2);
  }
  return sceneWith({ kind: 'grid', data: { ...data, walls, links } }, stops);
}
