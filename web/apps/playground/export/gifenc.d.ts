// The package has no types of its own. These cover what is used.
declare module 'gifenc' {
  type Colours = number[][];

  interface FrameOptions {
    palette?: Colours;
    delay?: number;
    dispose?: number;
    transparent?: boolean;
    transparentIndex?: number;
  }

  export function quantize(rgba: Uint8ClampedArray, mostColours: number): Colours;
  export function applyPalette(rgba: Uint8ClampedArray, palette: Colours): Uint8Array;
  export function GIFEncoder(): {
    writeFrame: (indices: Uint8Array, width: number, height: number, options: FrameOptions) => void;
    finish: () => void;
    bytes: () => Uint8Array<ArrayBuffer>;
  };
}
