// The stages of pngjs, which have no types of their own. These cover what is used, in the version that is pinned.
declare module 'pngjs/lib/parser.js' {
  export interface Header {
    width: number;
    height: number;
    depth: number;
    /** Samples in a pixel. */
    bpp: number;
    colorType: number;
    interlace: boolean;
    palette?: unknown;
    transColor?: number[];
  }

  interface Listener {
    /** A negative length asks for at most so many bytes. */
    read: (length: number, take: (bytes: Uint8Array) => void) => void;
    error: (error: Error) => void;
    metadata: (header: Header) => void;
    palette: (colours: number[][]) => void;
    transColor: (samples: number[]) => void;
    inflateData: (packed: Uint8Array) => void;
    gamma: () => void;
    simpleTransparency: () => void;
  }

  export default class Parser {
    constructor(options: { checkCRC: boolean }, listener: Listener);
    /** By the number that a chunk's four letters spell. */
    _chunks: Record<number, unknown>;
    start(): void;
  }
}

declare module 'pngjs/lib/interlace.js' {
  const interlace: { getImagePasses: (width: number, height: number) => { width: number; height: number }[] };
  export default interlace;
}

declare module 'pngjs/lib/filter-parse-sync.js' {
  const filters: { process: (lines: Uint8Array, header: object) => Uint8Array };
  export default filters;
}

declare module 'pngjs/lib/bitmapper.js' {
  const bitmapper: { dataToBitMap: (unfiltered: Uint8Array, header: object) => Uint8Array | Uint16Array };
  export default bitmapper;
}

declare module 'pngjs/lib/format-normaliser.js' {
  export default function normalise<Samples>(samples: Samples, header: object, skipRescale: boolean): Samples;
}
