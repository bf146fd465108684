// A note may have been changed elsewhere since an edit of it began. Neither writing is lost.

/**
 * @param {string} typed
 * @param {string} over the note that it was typed over
 * @param {string} now the note as it is saved now
 */
export function mergedNote(typed, over, now) {
  if (now.trim() === over.trim()) return typed;
  if (typed === over || now.startsWith(typed.trim())) return now;
  return typed.startsWith(now) ? typed : `${now}\n\n${typed}`;
}
