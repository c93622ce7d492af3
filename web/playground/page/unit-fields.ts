// The selected search's options that say who travels, how near will do, and how the path should look.
import { html, nothing, type TemplateResult } from 'lit';
import { pathForms } from '../../engine/generated/catalogue.ts';
import { changeQuery, queryFor } from '../../formats/scene/query.ts';
import type { SceneSearch } from '../../formats/scene/scene.ts';
import { checkField, numberField, selectField } from '../stage/controls.ts';
import type { Stage } from '../stage/stage.ts';
import { formatCost, labelOf } from '../words/figures.ts';

type Options = SceneSearch['options'];

const MOST_TERRAINS = 6;

/** The different costs that a grid's cells have, unless there are too many to list. */
function terrainsOf(costs: Float64Array | undefined): number[] {
  const found = new Set<number>();
  for (let cell = 0; costs && cell < costs.length && found.size <= MOST_TERRAINS; cell++) found.add(costs[cell]);
  return found.size > MOST_TERRAINS || found.size < 2 ? [] : [...found].sort((a, b) => a - b);
}

function terrainField(usual: number, { terrainCosts = {} }: Options, set: (change: Options) => void): TemplateResult {
  const own = terrainCosts[usual] as number | 'wall' | undefined;
  const costs = new Set([0.5, 1, 2, 5, 20, own ?? 'wall', 'wall'] as const);
  const choices = [
    { value: undefined, label: 'As it is' },
    ...[...costs].map((value) => ({ value, label: value === 'wall' ? 'Impassable' : `Costs ${formatCost(value)}` })),
  ];
  return selectField(`Terrain ${formatCost(usual)}`, choices, own, (value) => {
    const pairs = Object.entries({ ...terrainCosts, [usual]: value }).filter(([, cost]) => cost !== undefined);
    set({ terrainCosts: pairs.length > 0 ? (Object.fromEntries(pairs) as Options['terrainCosts']) : undefined });
  });
}

export function unitFields({ store, selected }: Stage): TemplateResult | typeof nothing {
  const { searches, map } = store.scene;
  if (map.kind === 'graph' && !map.data.positions) return nothing;
  const options = { ...searches[selected].options, ...queryFor(store.scene) };
  const set = (change: Options): void => store.edit(changeQuery(store.scene, () => change));
  const fields = [];
  if (map.kind !== 'navmesh') {
    fields.push(numberField('Range', options.range ?? 0, { min: 0 }, (range) => set({ range: range || undefined })));
  }
  if (map.kind === 'grid') {
    const forms = pathForms.map((value) => ({ value: value === 'cells' ? undefined : value, label: labelOf(value) }));
    const size = (unitSize: number): void => set({ unitSize: unitSize > 1 ? unitSize : undefined });
    if ((map.data.shape ?? 'square') === 'square') {
      fields.push(numberField('Unit size', options.unitSize ?? 1, { min: 1, max: 99, step: 1 }, size));
    }
    fields.push(
      ...terrainsOf(map.data.costs).map((usual) => terrainField(usual, options, set)),
      selectField('Path', forms, options.pathForm, (pathForm) => set({ pathForm })),
      checkField('Fewest turns', options.fewestTurns ?? false, (on) => set({ fewestTurns: on || undefined })),
    );
  }
  return html`<details class="options">
    <summary>Unit and goal</summary>
    <div class="fields">
      ${fields} ${checkField('As near as it can', options.closest ?? false, (on) => set({ closest: on || undefined }))}
    </div>
  </details>`;
}
