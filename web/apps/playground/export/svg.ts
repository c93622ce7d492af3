// A figure as an SVG file. The same code draws it as draws the canvas, through a `Surface` and a `Graphics` that write elements.
import { colourOf } from '../../../render/colours.ts';
import { drawOverlay } from '../../../render/overlay.ts';
import { FONT } from '../../../render/graphics.ts';
import { paintBase } from '../../../render/picture.ts';
import type { Surface } from '../../../render/raster.ts';
import { circle, Elements, escaped, short, svgGraphics } from '../../../render/svg.ts';
import { isOffScreen, type Size } from '../../../render/view.ts';
import type { Track } from '../../../session/track.ts';
import type { Figure } from './figure.ts';

function svgGround(elements: Elements, size: Size): Surface {
  return {
    ...size,
    density: 1,
    canAfford: () => true,
    isStill: () => true,
    rectangle(left, top, right, bottom, fill) {
      const path = `M${short(left)} ${short(top)}H${short(right)}V${short(bottom)}H${short(left)}z`;
      elements.shape(`fill="${colourOf(fill)}" shape-rendering="crispEdges"`, path);
    },
    polygon(xy, count, fill, _stripe, outline) {
      const [xs, ys] = [0, 1].map((axis) => Array.from({ length: count }, (_, i) => short(xy[2 * i + axis])));
      if (isOffScreen(size, Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys))) return;
      elements.shape(
        `fill="${colourOf(fill)}" stroke="${colourOf(outline)}"`,
        `M${xs.map((x, i) => `${x} ${ys[i]}`).join(' ')}z`,
      );
    },
    line(ax, ay, bx, by, width, colour) {
      elements.shape(
        `stroke="${colourOf(colour)}" stroke-width="${short(width)}"`,
        `M${[ax, ay, bx, by].map(short).join(' ')}`,
      );
    },
    disc: (x, y, radius, colour) => elements.shape(`fill="${colourOf(colour)}"`, circle(x, y, radius)),
  };
}

export function svgOf(figure: Figure, tracks: readonly Track[]): string {
  const { size, viewport, corners, scene, palette } = figure;
  const elements = new Elements();
  const sized = ({ width, height }: Size): string => `width="${width}" height="${height}"`;
  elements.add(
    `<svg xmlns="http://www.w3.org/2000/svg" ${sized(size)} viewBox="0 0 ${size.width} ${size.height}" fill="none" ` +
      `stroke-linecap="round" stroke-linejoin="round" font-family="${FONT}">`,
  );
  elements.add(`<title>${escaped(scene.title ?? 'A search')}</title>`);
  elements.add(`<rect ${sized(size)} fill="${palette.backdrop}"/>`);
  figure.pictures(tracks).forEach((picture, pane) => {
    elements.add(`<svg x="${corners[pane].x}" y="${corners[pane].y}" ${sized(viewport)}>`);
    paintBase(svgGround(elements, viewport), picture, viewport.view);
    drawOverlay(svgGraphics(elements, viewport), picture);
    elements.add('</svg>');
  });
  figure.drawSurroundings(svgGraphics(elements, viewport), tracks);
  elements.add('</svg>');
  return elements.toString();
}
