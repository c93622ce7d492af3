// Grids with costs from 1 to 9, against ngraph.path, the one peer that is exact on them.
import { generatedWorkload } from './workloads.js';
import { ngraphGridPeer } from './peers.js';
import { ours, race } from './race.js';
import { figure, printTable, timeOf } from './report.js';

export function run() {
  const rows = ['square', 'hex'].map((shape) => {
    console.error(`Timing ${shape} terrain`);
    const { grid, queries, isCheapest } = generatedWorkload({ generator: 'terrain', shape, width: 384, height: 384 });
    const results = race([ngraphGridPeer(grid), ours(grid, 'bucket-astar')], queries, isCheapest);
    grid.dispose();
    return {
      Map: `${shape}, 384×384`,
      'ngraph.path': timeOf(results, 'ngraph.path', false),
      'bucket-astar': timeOf(results, 'bucket-astar'),
      Ratio: `${figure(results['ngraph.path'].microseconds / results['bucket-astar'].microseconds)}×`,
      Target: '40×',
    };
  });
  printTable('Noise terrain: microseconds a query', rows);
}
