import type { Point } from '../../engine/index.ts';
import type { GraphMap, Stop } from '../../scene/map-data.ts';
import { GraphSheet } from '../../render/graph-sheet.ts';
import { addNode, join, moveNode, removeEdge, removeNode, setEdgeCost } from './graph-edits.ts';
import { changePlaces } from './stops.ts';
import type { Tool, ToolContext } from './tool.ts';

function eraseAt({ store, reach, say }: ToolContext<GraphSheet>, at: Point): void {
  const { map, stops } = store.scene;
  const sheet = new GraphSheet(map as GraphMap);
  const node = sheet.nodeAt(at, reach * 0.6);
  const edge = node < 0 ? sheet.edgeAt(at, reach * 0.6) : -1;
  if (edge >= 0) store.draft({ map: removeEdge(sheet, edge) });
  else if (stops.includes(node)) say('Move the marker off that node before erasing it.');
  else if (node >= 0) {
    const renumber = (places: readonly Stop[]): Stop[] =>
      places
        .filter((place) => place !== node)
        .map((place) => (typeof place === 'number' && place > node ? place - 1 : place));
    store.draft({
      map: removeNode(sheet, node),
      stops: renumber(stops),
      ...changePlaces(store.scene, renumber),
    });
  }
}

export const graphTools: readonly Tool<GraphSheet>[] = [
  {
    id: 'node',
    label: 'Node',
    key: 'n',
    hint: 'Click empty space to add a node. Drag a node to move it.',
    reachesUnderMarkers: true,
    twoPlaces: true,
    begin({ store, sheet, reach }, at) {
      const held = sheet.nodeAt(at, reach);
      const move = (to: Point): void => store.draft({ map: held < 0 ? addNode(sheet, to) : moveNode(sheet, held, to) });
      if (held < 0) move(at);
      return { move };
    },
  },
  {
    id: 'join',
    label: 'Join',
    key: 'j',
    hint: 'Drag from a node to another, or to empty space for a new one.',
    settings: ['oneWay'],
    reachesUnderMarkers: true,
    twoPlaces: true,
    begin({ store, sheet, reach, settings, say }, at) {
      const map = store.scene.map as GraphMap;
      const from = sheet.nodeAt(at, reach);
      if (from < 0) {
        say('Start on a node to join it to another.');
        return undefined;
      }
      return {
        move(position) {
          const to = sheet.nodeAt(position, reach);
          if (to === from) return store.abandon();
          const grown = to < 0 ? addNode(sheet, position) : map;
          store.draft({ map: join(grown, from, to < 0 ? sheet.nodeCount : to, settings.oneWay) });
        },
      };
    },
  },
  {
    id: 'cost',
    label: 'Cost',
    key: 'c',
    hint: 'Click an edge to give it this cost.',
    settings: ['linkCost'],
    begin({ store, sheet, reach, settings }, at) {
      const edge = sheet.edgeAt(at, reach);
      if (edge >= 0) store.draft({ map: setEdgeCost(sheet, edge, settings.linkCost) });
      return {};
    },
  },
  {
    id: 'erase',
    label: 'Erase',
    key: 'e',
    hint: 'Click or drag over nodes and edges.',
    begin(context, at) {
      eraseAt(context, at);
      return { move: (to) => eraseAt(context, to) };
    },
  },
];
