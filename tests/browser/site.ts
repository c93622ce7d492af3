// The built site in Chromium, and the means to use it as a person does: by labels, the pointer and what is drawn.
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import sirv from 'sirv';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import type { Point } from '../../web/engine/index.ts';
import { geometryOf } from '../../web/kinds/index.ts';
import type { Scene } from '../../web/scene/scene.ts';
import { writeSceneFile } from '../../web/formats/wayfront.ts';
import { fitView, toScreen, type Bounds } from '../../web/render/view.ts';
import { launchChromium } from './chromium.js';

const SITE = resolve(import.meta.dirname, '../../dist/site');
/** Not the root, so that an absolute address in the build fails every test. */
const FOLDER = '/some/folder';

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

export type Files = Record<string, string | Uint8Array>;

export class Visit {
  readonly page: Page;
  #opened = 0;
  /** The extent of the map in view, by which map positions become positions on the screen. */
  bounds: Bounds = { x: 0, y: 0, width: 1, height: 1 };

  constructor(page: Page) {
    this.page = page;
  }

  /** The pane that is drawn on and looked at. */
  pane = 0;

  get canvas() {
    return this.page.locator('.stage canvas').nth(this.pane);
  }

  field(label: string) {
    return this.page.getByLabel(label, { exact: true });
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async expectText(selector: string, text: string | RegExp) {
    const read = async () => (await this.page.locator(selector).allTextContents()).join(' ').replace(/\s+/g, ' ');
    await expect.poll(read).toMatch(text);
  }

  expectResult(text: string | RegExp) {
    return this.expectText('.caption', text);
  }

  async expectMap(name: string) {
    await expect.poll(() => this.page.locator('aside h2').textContent()).toBe(name);
  }

  /** A number in the pane's heading. */
  async count(name: 'explored' | 'frontier' | 'cost') {
    const text = await this.page.locator('.head').nth(this.pane).locator(`.${name} b`).textContent();
    return Number(text!.replaceAll(',', ''));
  }

  async expectCount(name: 'explored' | 'frontier' | 'cost', count: number) {
    await expect.poll(() => this.count(name)).toBe(count);
  }

  /** Opens a scene of the gallery. */
  async choose(title: string) {
    await this.button('Scenes').click();
    await this.page.getByRole('list', { name: 'Gallery' }).getByText(title, { exact: true }).click();
    await this.expectMap(title);
  }

  async finish() {
    await this.canvas.press('End');
    await this.expectResult(/Path found|No path|Stopped/);
  }

  /** Goes back to the start and takes single steps. */
  async step(steps: number) {
    await this.canvas.press('Home');
    for (let step = 0; step < steps; step++) await this.button('Step').press('Enter');
    await this.expectCount('explored', steps);
  }

  /** Opens a scene from its file, and waits until it is on show. */
  async openScene(scene: Scene) {
    const title = scene.title ?? `scene ${++this.#opened}`;
    await this.drop({ 'scene.json': writeSceneFile({ ...scene, title }) });
    await this.expectMap(title);
    this.bounds = geometryOf(scene.map).bounds;
  }

  async drop(files: Files) {
    const contents = Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString('base64')]);
    const dataTransfer = await this.page.evaluateHandle((contents) => {
      const transfer = new DataTransfer();
      for (const [name, base64] of contents) {
        transfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
      }
      return transfer;
    }, contents);
    await this.canvas.dispatchEvent('drop', { dataTransfer });
  }

  /** Opens a map typed as text, with a slash between its rows, and runs its search to the end. */
  async openText(text: string) {
    const rows = text.split('/');
    const name = this.#opened++ === 0 ? 'typed.txt' : `typed-${this.#opened}.txt`;
    await this.drop({ [name]: rows.join('\n') });
    await this.expectMap(name);
    this.bounds = { x: 0, y: 0, width: rows[0].length, height: rows.length };
    await this.finish();
  }

  /** Where a map position is on the page while the map is fitted. */
  async onPage(position: Point) {
    const box = (await this.canvas.boundingBox())!;
    const { x, y } = toScreen(fitView(this.bounds, box), position);
    return { x: box.x + x, y: box.y + y };
  }

  async click(position: Point) {
    const { x, y } = await this.onPage(position);
    await this.page.mouse.click(x, y);
  }

  async drag(from: Point, to: Point) {
    const [a, b] = [await this.onPage(from), await this.onPage(to)];
    await this.page.mouse.move(a.x, a.y);
    await this.page.mouse.down();
    await this.page.mouse.move(b.x, b.y, { steps: 2 });
    await this.page.mouse.up();
  }

  /** One finger goes through these positions, and is lifted. */
  async swipe(...positions: Point[]) {
    const devtools = await this.page.context().newCDPSession(this.page);
    for (const [index, position] of positions.entries()) {
      const touchPoints = [await this.onPage(position)];
      await devtools.send('Input.dispatchTouchEvent', { type: index === 0 ? 'touchStart' : 'touchMove', touchPoints });
    }
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  /** Types over what a box holds, key by key, and leaves the focus in it. */
  async type(label: string, text: string) {
    await this.field(label).selectText();
    await this.page.keyboard.type(text);
  }

  async expectValue(label: string, value: string) {
    await expect.poll(() => this.field(label).inputValue()).toBe(value);
  }

  async paste(text: string) {
    await this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      const paste = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true });
      document.activeElement!.dispatchEvent(paste);
    }, text);
  }

  /** The colours drawn at map positions, as `#rrggbb`. */
  async colours(positions: Point[]) {
    const view = fitView(this.bounds, (await this.canvas.boundingBox())!);
    return this.canvas.evaluate(
      (canvas: HTMLCanvasElement, points) => {
        const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
        return points.map(({ x, y }) => {
          const at = 4 * (Math.floor(y * devicePixelRatio) * canvas.width + Math.floor(x * devicePixelRatio));
          const hex = [...data.subarray(at, at + 3)].map((value) => value.toString(16).padStart(2, '0'));
          return `#${hex.join('')}`;
        });
      },
      positions.map((position) => toScreen(view, position)),
    );
  }

  async expectColour(position: Point, colour: string) {
    await expect.poll(async () => (await this.colours([position]))[0]).toBe(colour);
  }

  /** How many pixels have exactly this colour, and their middle on the page. */
  patch(colour: string) {
    return this.canvas.evaluate((canvas: HTMLCanvasElement, colour) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
      let [pixels, x, y] = [0, 0, 0];
      for (let at = 0; at < data.length; at += 4) {
        if (data[at] !== red || data[at + 1] !== green || data[at + 2] !== blue) continue;
        pixels++;
        x += (at / 4) % canvas.width;
        y += Math.floor(at / 4 / canvas.width);
      }
      const { left, top } = canvas.getBoundingClientRect();
      return { pixels, x: left + x / pixels / devicePixelRatio, y: top + y / pixels / devicePixelRatio };
    }, colour);
  }

  async expectDrawn(...colours: string[]) {
    for (const colour of colours) {
      await expect.poll(async () => (await this.patch(colour)).pixels, { message: colour }).toBeGreaterThan(5);
    }
  }
}

/** The middle of a square cell. */
export const middle = (x: number, y: number) => ({ x: x + 0.5, y: y + 0.5 });

/** A spot in a square cell that no path, marker or label covers. */
export const inside = (x: number, y: number) => ({ x: x + 0.25, y: y + 0.93 });

interface Arrival {
  prepare?: (page: Page) => Promise<unknown>;
  beside?: Visit;
  ready?: string;
  /** The page and its hash. By default the playground. */
  path?: string;
}

/** Serves the site for this file's tests. Each visit is a new page, and fails its test if the page throws. */
export function useSite() {
  let browser: Browser;
  let server: Server;

  beforeAll(async () => {
    if (!existsSync(SITE)) throw new Error('dist/site is missing. Run `npm run build` first.');
    const files = sirv(SITE, { dev: true });
    server = createServer((request, response) => {
      request.url = request.url?.startsWith(FOLDER) ? request.url.slice(FOLDER.length) : '/outside-the-folder';
      files(request, response);
    });
    await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
    browser = await launchChromium();
  });

  afterAll(async () => {
    await browser?.close();
    server?.close();
  });

  /** `prepare` runs before the page loads. `beside` opens it in another tab of that visit's browser. */
  return async (
    options: BrowserContextOptions = {},
    { prepare, beside, ready = '.stage', path = '' }: Arrival = {},
  ) => {
    const context =
      beside?.page.context() ??
      (await browser.newContext({ viewport: { width: 1280, height: 760 }, serviceWorkers: 'block', ...options }));
    const page = await context.newPage();
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    await prepare?.(page);
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}/${path}`);
    await page.locator(ready).waitFor();
    return new Visit(page);
  };
}
