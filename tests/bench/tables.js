// Landmarks and clusters, against our own searches without them.
import { againstOurOwn } from './against.js';
import { generatedWorkload, realWorkloads } from './workloads.js';
import { printTable } from './report.js';

const terrain = (shape, side) => [
  `${shape} terrain, ${side}×${side}`,
  () => generatedWorkload({ generator: 'terrain', shape, width: side, height: side }),
];

export async function run(settings) {
  const rows = [];
  for (const workload of [
    ...realWorkloads(settings, ['maze512-1-0', 'maze512-8-0']),
    terrain('square', 384),
    terrain('hex', 384),
  ]) {
    rows.push((await againstOurOwn(workload, 'alt', 'astar')).row);
  }
  printTable('Landmarks: microseconds a query. The target is 5×', rows);
  const { row } = await againstOurOwn(terrain('square', 1024), 'hpa', 'bucket-astar');
  printTable('Clusters: microseconds a query. The target is 10×, at most 3% dearer', [row]);
}
