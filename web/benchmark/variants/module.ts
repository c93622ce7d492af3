// Loads the variants' WebAssembly module.
import { WayfrontError } from '../../engine/error.ts';
import createVariants, { type MainModule } from '../../engine/generated/variants.js';

export type VariantsModule = MainModule;

let loading: Promise<VariantsModule> | undefined;

export async function fetchVariants(): Promise<Uint8Array> {
  const response = await fetch(new URL('../../engine/generated/variants.wasm', import.meta.url)).catch(() => undefined);
  if (!response?.ok)
    throw new WayfrontError('load-failed', 'The variants could not be downloaded. Check the connection.');
  return new Uint8Array(await response.arrayBuffer());
}

export const startVariants = (wasmBinary: Uint8Array): VariantsModule => createVariants({ wasmBinary });

export async function loadVariants(): Promise<VariantsModule> {
  try {
    return await (loading ??= fetchVariants().then(startVariants));
  } catch (error) {
    loading = undefined;
    throw error;
  }
}

/**
 * A module that nothing has warmed up. A browser shares the compiled code of modules with the same bytes, even between
 * workers, so the copy ends with a custom section of its own.
 */
export function coldCopyOf(bytes: Uint8Array): Uint8Array {
  const name = [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte >> 1);
  return Uint8Array.from([...bytes, 0, name.length + 1, name.length, ...name]);
}
