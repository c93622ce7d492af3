// Writes the gallery's map of Romania as the DOT file that the tutorial loads.
import { ROADS, ROMANIA_CREDIT, TOWNS } from '../web/library/gallery/romania.ts';

const DOT = `// ${ROMANIA_CREDIT}
// h is the straight-line distance to Bucharest. The positions are only for drawing.
graph Romania {
  start = Arad
  goal = Bucharest

${Object.entries(TOWNS)
  .map(([town, [x, y, h]]) => `  "${town}" [h=${h}, pos="${x},${-y}"]`)
  .join('\n')}

${ROADS.map(([from, to, cost]) => `  "${from}" -- "${to}" [label=${cost}]`).join('\n')}
}
`;

export const romaniaDot = () => ({
  name: 'romania-dot',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'romania.dot', source: DOT });
  },
});
