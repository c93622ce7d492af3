// A figure as an SVG file. The same code draws it as draws the canvas, through a `Surface` and a `Graphics` that write elements.
import { colourOf } from '../../../render/colours.ts';
import { drawOverlay } from '../../../render/overlay.ts';
import { FONT, type Graphics } from '../../../render/graphics.ts';
import { paintBase } from '../../../render/picture.ts';
import type { Surface } from '../../../render/raster.ts';
import { isOffScreen, type Size, type Viewport } from '../../../render/view.ts';
import type { Track } from '../../../session/track.ts';
import { formatCount } from '../../../words/figures.ts';
import type { Figure } from './figure.ts';

const MOST_SHAPES = 400_000;

const short = (value: number): number => Math.round(value * 100) / 100;

/** Text stays text. Control characters have no place in XML, even escaped. */
const escaped = (text: string): string =>
  text.replace(/\p{Cc}/gu, ' ').replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const circle = (x: number, y: number, radius: number): string => {
  const arc = `a${short(radius)} ${short(radius)} 0 1 0 `;
  return `M${short(x - radius)} ${short(y)}${arc}${short(2 * radius)} 0${arc}${short(-2 * radius)} 0`;
};

/** A file's elements. Shapes in a row that look the same become one path. */
class Elements {
  readonly #lines: string[] = [];
  #look = '';
  #path = '';
  #shapes = 0;

  add(line: string): void {
    if (this.#path) this.#lines.push(`<path ${this.#look} d="${this.#path}"/>`);
    this.#path = '';
    if (line) this.#lines.push(line);
  }

  shape(look: string, path: string): void {
    if (++this.#shapes > MOST_SHAPES) {
      throw new Error(
        `This view has more than ${formatCount(MOST_SHAPES)} shapes, too many for an SVG. Zoom in, or take a PNG.`,
      );
    }
    if (look !== this.#look) this.add('');
    this.#look = look;
    this.#path += path;
  }

  toString(): string {
    this.add('');
    return `${this.#lines.join('\n')}\n`;
  }
}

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

function svgGraphics(elements: Elements, viewport: Viewport): Graphics {
  let path = '';
  const command =
    (letter: string) =>
    (...numbers: number[]) => {
      path += letter + numbers.map(short).join(' ');
    };
  const faded = (opacity: number): string => (opacity < 1 ? ` opacity="${short(opacity)}"` : '');
  return {
    ...viewport,
    begin: () => (path = ''),
    moveTo: command('M'),
    lineTo: command('L'),
    curveTo: command('Q'),
    circle: (x, y, radius) => (path += circle(x, y, radius)),
    fill: (colour, opacity = 1) => elements.shape(`fill="${colour}"${faded(opacity)}`, path),
    stroke(colour, width, dashes = [], opacity = 1) {
      const dashed = dashes.length > 0 ? ` stroke-dasharray="${dashes.map(short).join()}"` : '';
      elements.shape(`stroke="${colour}" stroke-width="${short(width)}"${dashed}${faded(opacity)}`, path);
    },
    write(text, x, y, colour, size, weight = 500, align) {
      const look = `fill="${colour}" font-size="${size}" font-weight="${weight}" text-anchor="${align ?? 'middle'}"`;
      elements.add(`<text x="${short(x)}" y="${short(y)}" dy=".35em" ${look}>${escaped(text)}</text>`);
    },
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
  figure.drawWords(svgGraphics(elements, viewport), tracks);
  elements.add('</svg>');
  return elements.toString();
}
