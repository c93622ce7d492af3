import { drawOverlay } from './overlay.ts';
import { canvasGraphics } from './graphics.ts';
import { paintBase, type Picture } from './picture.ts';
import { Raster } from './raster.ts';
import { magnified, type Viewport } from './view.ts';

/** Draws pictures on one canvas, a canvas pixel to a device pixel. It keeps the base layer's pixels between frames. */
export class Painter {
  readonly #canvas: HTMLCanvasElement;
  #base: { raster: Raster; image: ImageData } | undefined;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
  }

  /** Whether the base would be finer if it were painted again, `still`. */
  get hasSkimped(): boolean {
    return this.#base?.raster.hasSkimped ?? false;
  }

  /** The base is `moving` if it has to be painted within a frame, and the `same` if only what lies over it is new. */
  draw(picture: Picture, viewport: Viewport, density: number, state: 'still' | 'moving' | 'same' = 'still'): void {
    const { width, height, view } = magnified(viewport, density);
    if (width === 0 || height === 0) return;
    let base = this.#base;
    if (base?.raster.width !== width || base.raster.height !== height || base.raster.density !== density) {
      Object.assign(this.#canvas, { width, height });
      const raster = new Raster({ width, height }, density);
      base = { raster, image: new ImageData(new Uint8ClampedArray(raster.pixels.buffer), width, height) };
    }
    if (state !== 'same' || base !== this.#base) {
      Object.assign(base.raster, { isHurried: state === 'moving', hasSkimped: false });
      paintBase(base.raster, picture, view);
    }
    this.#base = base;
    const context = this.#canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
    context.putImageData(base.image, 0, 0);
    context.setTransform(density, 0, 0, density, 0, 0);
    drawOverlay(canvasGraphics(context, viewport), picture);
  }
}
