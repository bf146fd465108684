interface Inkgrove {
  lifetime: ReturnType<typeof inkgroveLifetime>;
  source: ReturnType<typeof inkgroveSource>;
  saved: ReturnType<typeof inkgroveSaved>;
  colors: ReturnType<typeof inkgroveColors>;
  paint: ReturnType<typeof inkgrovePaint>;
  watch: ReturnType<typeof inkgroveWatch>;
  placements: ReturnType<typeof inkgrovePlacements>;
  selection: ReturnType<typeof inkgroveSelection>;
  excerpts: ReturnType<typeof inkgroveExcerpts>;
  sharing: ReturnType<typeof inkgroveSharing>;
  styles: ReturnType<typeof inkgroveStyles>;
  layer: ReturnType<typeof inkgroveLayer>;
  toast: ReturnType<typeof inkgroveToast>;
  toolbar: ReturnType<typeof inkgroveToolbar>;
  noteFrame: ReturnType<typeof inkgroveNoteFrame>;
  actions: ReturnType<typeof inkgroveActions>;
  tools: ReturnType<typeof inkgroveTools>;
  gestures: ReturnType<typeof inkgroveGestures>;
  messages: ReturnType<typeof inkgroveMessages>;
}

type SavedHighlight = import("../background/types").Highlight;
type SavedBookmark = import("../background/types").Bookmark;
