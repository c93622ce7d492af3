// A small graph is drawn as a diagram, and any other as a network of fine lines.
import type { Drawing } from '../../render/picture.ts';
import { drawDiagram } from './diagram.ts';
import type { GraphGeometry } from './geometry.ts';
import { drawNetworkLabels } from './network-labels.ts';
import { paintGraph } from './paint.ts';

export const painters: Partial<Drawing<GraphGeometry>> = {
  paint(surface, picture, view, table) {
    if (!picture.geometry.isDiagram) paintGraph(surface, picture, view, table);
  },
  drawLabels: drawNetworkLabels,
  drawDiagram,
};
