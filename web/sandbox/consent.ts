// Which texts the visitor has agreed to run. It is never stored, so after a reload nothing runs until they say so again.
import type { SceneCode } from '../scene/scene.ts';

const agreed = new Set<string | undefined>([undefined]);

export const mayRun = ({ algorithm, heuristic }: SceneCode): boolean => agreed.has(algorithm) && agreed.has(heuristic);

export function agreeTo({ algorithm, heuristic }: SceneCode): void {
  agreed.add(algorithm).add(heuristic);
}
