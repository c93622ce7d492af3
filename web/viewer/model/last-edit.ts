// What D* Lite repairs: the scene as it was before the latest edit, of which a stroke's drafts are all one.
import type { Point } from '../../engine/index.ts';
import { has } from '../../scene/algorithms.ts';
import type { GridMap } from '../../scene/map-data.ts';
import type { Scene } from '../../scene/scene.ts';
import type { BeforeEdit } from '../../session/protocol.ts';
import type { Change } from '../store.ts';

/** The plan that is repaired is made in one go, so a larger grid is searched afresh. */
const MOST_CELLS = 200 * 200;

function allButCellsAndStart({ map, stops, query, searches }: Scene): string {
  const { walls, costs, ...rules } = (map as GridMap).data;
  return JSON.stringify([rules, stops.slice(1), query, searches]);
}

export class LastEdit {
  #before: Scene | undefined;
  #isUnderWay = false;

  note({ kind, before }: Change, scene: Scene): void {
    if (kind === 'view') return;
    const isEdited = (['map', 'stops', 'query', 'searches'] as const).some((part) => before[part] !== scene[part]);
    if (kind === 'open') this.#before = undefined;
    else if (isEdited && !this.#isUnderWay) this.#before = before;
    this.#isUnderWay = kind === 'draft' && (isEdited || this.#isUnderWay);
  }

  /** There is none unless only cells or the start have changed, and a search can repair that. */
  leadingTo(scene: Scene): BeforeEdit | undefined {
    const before = this.#before;
    if (before?.map.kind !== 'grid' || scene.map.kind !== 'grid' || scene.stops.length > 2) return undefined;
    const { data } = before.map;
    const repairs =
      scene.searches.some(({ algorithm }) => has(algorithm, 'incremental')) && data.walls.length <= MOST_CELLS;
    const isAlike = repairs && allButCellsAndStart(before) === allButCellsAndStart(scene);
    return isAlike ? { data, start: before.stops[0] as Point } : undefined;
  }
}
