// A small, clean file of each text format.
export const movingAi = 'type octile\nheight 2\nwidth 3\nmap\n.@.\n..T\n';

export const square = `mesh
2
4 2
0 0 3 0 1 -1
2 0 2 0 -1
2 2 3 1 0 -1
0 2 2 1 -1
3 0 1 2 1 -1 -1
3 0 2 3 -1 0 -1
`;

export const tmx = (
  layers,
  { attributes = 'width="3" height="2"', tiles = '' } = {},
) => `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" ${attributes} tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="tiles">${tiles}</tileset>
 ${layers}
</map>
`;

export const layer = (name, ids) => `<layer name="${name}"><data encoding="csv">\n${ids}\n</data></layer>`;

export const textSamples = {
  'moving-ai': movingAi,
  text: 'S#3\n..G\n',
  csv: '0,1,0,0\n0,0,1,0\n',
  'json-matrix': '[\n[0, 1, 0],\n[0, 0, 1]\n]\n',
  tiled: tmx(layer('Ground', '1,1,1,\n1,1,1') + layer('Walls', '0,2,0,\n0,0,2')),
  'tiled-json': JSON.stringify(
    { width: 2, height: 1, tilewidth: 8, layers: [{ type: 'tilelayer', name: 'walls', data: [0, 1] }] },
    undefined,
    1,
  ),
  pgm: 'P2\n3 2\n255\n255 0 255\n255 255 0\n',
  dimacs: 'c three towns\np sp 3 2\na 1 2 5\na 2 3 7\n',
  'json-graph': '{\n"edges": [["a", "b", 2],\n["b", "c", 3]]\n}\n',
  networkx: "a b {'weight': 2}\nb c {}\n",
  'matrix-market': '%%MatrixMarket matrix coordinate real general\n3 3 2\n1 2 5\n2 3 7\n',
  mesh: square,
  obj: 'v 0 0 0\nv 2 0 0\nv 2 1 2\nv 0 1 2\nf 1 2 3\nf 1 3 4\n',
};
