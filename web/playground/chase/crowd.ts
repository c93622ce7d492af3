// Seekers who chase a scene's goal, or patrol its stops. It needs no DOM, and its map may be edited between frames.
import { WayfrontError, type AnyMap, type MeshPoint, type Point } from '../../engine/index.ts';
import { apart } from '../../engine/plane.ts';
import type { Stop } from '../../formats/scene/map-data.ts';
import { seededRandom } from '../../generate/random.ts';
import type { Sheet } from '../../render/sheet.ts';
import { gridGround } from './grid-ground.ts';
import type { Ground } from './ground.ts';
import { meshGround } from './mesh-ground.ts';
import { USUAL_SEEKERS, type ChaseFrame, type ChaseSettings, type TickReport } from './protocol.ts';
import { Guide, type Walker } from './strategies.ts';

interface Seeker extends Walker {
  /** In the plane. */
  position: Point;
  /** The stop that it patrols to. */
  stop: number;
  /** For how many more frames it will chase a target that it has seen. */
  interest: number;
  heading?: MeshPoint;
}

const MEMORY_FRAMES = 90;
const TRIES_TO_PLACE = 40;
/** The clock is read once for so many seekers. */
const SEEKERS_A_GLANCE = 16;

function groundOf(map: AnyMap, sheet: Sheet): Ground {
  if (map.kind === 'grid' && sheet.kind === 'grid') return gridGround(map, sheet);
  if (map.kind === 'navmesh' && sheet.kind === 'navmesh') return meshGround(map, sheet);
  throw new WayfrontError('unsupported', 'A chase needs a grid or a navmesh.');
}

export class Crowd {
  readonly map: AnyMap;
  settings: ChaseSettings;
  readonly #sheet: Sheet;
  readonly #ground: Ground;
  readonly #guide: Guide;
  readonly #random = seededRandom(1);
  #stops: readonly MeshPoint[] = [];
  #seekers: Seeker[] = [];
  /** Who goes first in the next frame. */
  #turn = 0;
  #caught = 0;
  #seen: Int32Array | undefined;

  /** The seekers of `earlier`, a crowd on the same map as it was before, stay where they are. */
  constructor(map: AnyMap, sheet: Sheet, stops: readonly Stop[], settings: ChaseSettings, earlier?: Crowd) {
    this.map = map;
    this.settings = settings;
    this.#sheet = sheet;
    this.#ground = groundOf(map, sheet);
    this.#guide = new Guide(map, this.#ground);
    this.aim(stops);
    if (earlier?.map.kind !== map.kind) return;
    this.#caught = earlier.#caught;
    this.#seekers = earlier.#seekers.map(({ kept, heading, ...seeker }) => seeker);
  }

  /** The last stop is the target. */
  aim(stops: readonly Stop[]): void {
    this.#stops = stops as MeshPoint[];
  }

  /** Runs one frame. Once it has taken `mostMilliseconds`, the other seekers wait for the next. */
  tick(mostMilliseconds = Infinity): TickReport {
    this.#muster();
    const report = this.#decide(mostMilliseconds);
    this.#seekers.forEach((seeker, index) => {
      this.#move(seeker);
      const isChasing = this.#isChasing(seeker);
      const stop = isChasing ? this.#stops.length - 1 : seeker.stop;
      const reach = Math.max(this.#sheet.spacing / 4, this.#ground.pace);
      if (apart(seeker.position, this.#ground.positionOf(this.#stops[stop])) > reach) return;
      if (isChasing) {
        this.#caught++;
        this.#seekers[index] = this.#recruit();
      } else seeker.stop = (stop + 1) % this.#stops.length;
    });
    return report;
  }

  picture(): Omit<ChaseFrame, keyof TickReport> {
    const points = new Float32Array(2 * this.#seekers.length);
    this.#seekers.forEach(({ position }, i) => ({ x: points[2 * i], y: points[2 * i + 1] } = position));
    const chasing = Uint8Array.from(this.#seekers, (seeker) => Number(this.#isChasing(seeker)));
    return { points, chasing, seen: this.#seen, caught: this.#caught };
  }

  dispose(): void {
    this.#guide.dispose();
  }

  #isChasing(seeker: Seeker): boolean {
    return this.settings.vision === undefined ? !this.settings.patrol : seeker.interest > 0;
  }

  /** Brings the crowd to its size, and replaces those who have been walled in. */
  #muster(): void {
    const seekers = this.#seekers;
    const count = this.settings.seekers ?? USUAL_SEEKERS;
    seekers.length = Math.min(seekers.length, count);
    for (let i = 0; i < count; i++) {
      if (i === seekers.length || !this.#ground.isOpen(seekers[i].place)) seekers[i] = this.#recruit();
      seekers[i].stop %= this.#stops.length;
    }
  }

  /** Somewhere from which the target can be reached, if such a place is soon found. */
  #recruit(): Seeker {
    const target = this.#stops[this.#stops.length - 1];
    let place = this.#stops[0];
    for (let tries = 0; tries < TRIES_TO_PLACE; tries++) {
      const open = this.#ground.placeIn(this.#random.below(this.#sheet.nodeCount));
      place = open ?? place;
      if (open && this.#ground.mayConnect(open, target)) break;
    }
    const { x, y } = this.#ground.positionOf(place);
    return { place, position: { x, y }, stop: this.#random.below(this.#stops.length), interest: 0 };
  }

  #decide(mostMilliseconds: number): TickReport {
    const { strategy = 'search', patrol, vision } = this.settings;
    const [seekers, last] = [this.#seekers, this.#stops.length - 1];
    const began = performance.now();
    const watch = vision === undefined ? undefined : this.#ground.watch(this.#stops[last], vision);
    this.#seen = watch?.cells;
    this.#guide.searches = 0;
    for (const seeker of seekers) seeker.heading = undefined;
    let served = 0;
    while (served < seekers.length) {
      const seeker = seekers[this.#turn++ % seekers.length];
      if (watch) seeker.interest = watch.sees(seeker.place) ? MEMORY_FRAMES : Math.max(seeker.interest - 1, 0);
      const stop = this.#isChasing(seeker) ? last : patrol ? seeker.stop : undefined;
      if (stop !== undefined) seeker.heading = this.#guide.next(strategy, seeker, this.#stops[stop], stop);
      if (++served % SEEKERS_A_GLANCE === 0 && performance.now() - began > mostMilliseconds) break;
    }
    return {
      milliseconds: performance.now() - began,
      searches: this.#guide.searches,
      skipped: seekers.length - served,
    };
  }

  #move(seeker: Seeker): void {
    const { pace, isContinuous, positionOf } = this.#ground;
    const { position, heading, place } = seeker;
    // On a grid, a step is finished before the next is begun.
    if (heading && (isContinuous || apart(position, positionOf(place)) < pace / 2)) seeker.place = heading;
    const end = positionOf(seeker.place);
    const left = apart(position, end);
    const isLink = !isContinuous && left > 2;
    const share = left <= pace || isLink ? 1 : pace / left;
    position.x += (end.x - position.x) * share;
    position.y += (end.y - position.y) * share;
    if (!isContinuous || share === 1) return;
    const z = place.z === undefined ? undefined : place.z + ((seeker.place.z ?? place.z) - place.z) * share;
    seeker.place = { x: position.x, y: position.y, z };
  }
}
