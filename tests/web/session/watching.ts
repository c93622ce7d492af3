import type { Scene } from '../../../web/scene/scene.ts';
import type { FrameRequest, Question } from '../../../web/session/protocol.ts';
import { Session } from '../../../web/session/session.ts';
import { advanceTrack, type Track } from '../../../web/session/track.ts';
import { OTHER_MODES } from '../../../web/viewer/modes/list.ts';

/** A scene's searches as a viewer sees them. Returns a function that goes to a moment. */
export async function watch(scene: Scene & Question) {
  const session = new Session(scene.map, { brief: Infinity, long: Infinity, modes: OTHER_MODES });
  for (let answer = await session.begin(scene); 'share' in answer;) answer = await session.begin(scene);
  let tracks: Track[] = [];
  return (moment: number, details: Partial<FrameRequest> = {}) => {
    const { searches, endings } = session.frame({ moment, waits: true, ...details });
    return (tracks = searches!.map((frame, i) => advanceTrack(tracks[i], frame, endings[i] ?? tracks[i]?.ending)));
  };
}
