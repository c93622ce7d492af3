import { transfer } from 'comlink';
import { OTHER_MODES } from '../../viewer/modes/list.ts';
import { buildOfThisWorker } from '../../session/builds.ts';
import { Host } from '../../session/host.ts';
import type { Frame, FrameRequest } from '../../session/protocol.ts';
import { serve } from '../../session/serve.ts';

class WorkerHost extends Host {
  /** A large map's states take milliseconds to copy, on both sides. */
  override frame(id: number, request: FrameRequest): Frame {
    const frame = super.frame(id, request);
    return transfer(frame, frame.searches?.map(({ changes }) => changes.states.buffer as ArrayBuffer) ?? []);
  }
}

serve(new WorkerHost({ brief: 10, long: 50, mayStartWorkers: true, modes: OTHER_MODES }, buildOfThisWorker()));
