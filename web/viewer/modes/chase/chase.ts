// The chase on show.
import type { TemplateResult } from 'lit';
import { queryFor } from '../../../scene/query.ts';
import type { Graphics } from '../../../render/graphics.ts';
import { counted, formatCount } from '../../../words/figures.ts';
import { colourKey, phrasesIn, type Phrase } from '../../model/mode.ts';
import type { Viewer } from '../../model/viewer.ts';
import { HostedSimulation } from '../base/hosted-simulation.ts';
import { chasePanel, STRATEGIES } from './panel.ts';
import { drawCrowd, seekerColours, sightColour } from './draw-crowd.ts';
import type { ChaseFrame, ChaseRequest } from './protocol.ts';

export class Chase extends HostedSimulation<ChaseRequest, ChaseFrame> {
  headings({ store }: Viewer): Phrase[][] {
    const { chasing = [], caught = 0 } = this.frame ?? {};
    const [strategy] = STRATEGIES[store.scene.view.chase?.strategy ?? 'search'];
    const counts = { text: `caught ${formatCount(caught)}`, longest: 'caught 000,000' };
    return [[...phrasesIn(`Chase, ${strategy}`), { text: counted(chasing.length, 'seeker') }, counts]];
  }

  legend({ store, palette }: Viewer): Phrase[] {
    const { patrol, vision } = store.scene.view.chase ?? {};
    const [idle, chasing] = seekerColours(palette);
    return [
      (vision !== undefined || !patrol) && colourKey('chasing', chasing),
      (vision !== undefined || patrol) && colourKey(patrol ? 'patrolling' : 'waiting', idle),
      this.frame?.seen && colourKey('in view of a goal', sightColour(palette)),
    ].filter((key) => typeof key === 'object');
  }

  draw(graphics: Graphics): void {
    if (this.frame) drawCrowd(graphics, this.viewer.geometry, this.viewer.palette, this.frame);
  }

  protected panel(): TemplateResult {
    return chasePanel(this.viewer, this);
  }

  protected inputs(): unknown[] {
    return [this.viewer.store.scene.view.chase];
  }

  protected request(afresh: boolean, frames: number): ChaseRequest {
    const { scene } = this.viewer.store;
    return { settings: scene.view.chase ?? {}, query: queryFor(scene), afresh, frames };
  }
}
