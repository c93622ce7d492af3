// Files that are dropped on the page, and files or text that are pasted into it.

const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

/** Undefined where the paste is a text box's own, or has been dealt with. */
export function pastedOnPage({ target, clipboardData, defaultPrevented }: ClipboardEvent): DataTransfer | undefined {
  const isInBox = (target as Element).matches?.(
    'textarea, [contenteditable], [contenteditable] *, input:not([type=range], [type=checkbox])',
  );
  return isInBox || defaultPrevented ? undefined : (clipboardData ?? undefined);
}

export function takeFiles(open: (files: File[]) => void, onDragging: (isOver: boolean) => void): void {
  addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    onDragging(true);
  });
  addEventListener('dragleave', (event) => event.relatedTarget ?? onDragging(false));
  addEventListener('drop', (event) => {
    onDragging(false);
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    open([...event.dataTransfer.files]);
  });
  addEventListener('paste', (event) => {
    const clipboardData = pastedOnPage(event);
    if (!clipboardData) return;
    // A spreadsheet's cells come with a picture of themselves, and a copied file with its name.
    const text = clipboardData.getData('text/plain');
    const isText = clipboardData.files.length === 0 || text.includes('\t');
    if (isText && text.trim() === '') return;
    event.preventDefault();
    open(isText ? [new File([text], 'Pasted map')] : [...clipboardData.files]);
  });
}
