const LONGEST_FILE_NAME = 60;

/** Returns what to tell the user. */
export function download(name: string, content: BlobPart): string {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return `Saved ${name}.`;
}

/** A title as the start of a file's name. */
export function stemOf(title = ''): string {
  const words = title.replace(/\.[a-z]{2,4}$/i, '').match(/[\p{L}\p{N}]+/gu) ?? ['wayfront'];
  return [...words.join('-').toLowerCase()].slice(0, LONGEST_FILE_NAME).join('');
}
