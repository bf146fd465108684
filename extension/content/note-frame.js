// Notes are typed in a frame of the extension's own, so the site sees neither them nor the keys.

function inkgroveNoteFrame() {
  const { layer, lifetime, saved, toast } = inkgrove;

  const PATIENCE_MS = 10_000;

  /** @type {(() => void) | undefined} */
  let closing;
  let opened = 0;

  function close() {
    opened++;
    closing?.();
    closing = undefined;
  }

  /**
   * @param {object} note
   * @param {string} [note.highlight] None for the page's own note.
   * @param {() => Range[]} note.ranges
   * @param {boolean} note.focus Whether the user is about to type, or only to read.
   * @param {() => void} [note.onDone]
   */
  async function open({ highlight, ranges, focus, onDone }) {
    close();
    const mine = opened;
    const { ticket } = await lifetime.ask({
      type: "editor-ticket",
      url: saved.address(),
      highlight,
    });
    if (mine !== opened) return;

    const src = chrome.runtime.getURL("extension/ui/editor.html");
    const frame = layer.element("iframe", { class: "panel note", title: "Inkgrove note", src });
    Object.assign(frame.style, { opacity: "0", pointerEvents: "none", top: "16px", right: "16px" });
    const move = () => layer.place(frame, ranges(), "below");
    const untrack = layer.track(move);
    const timer = setTimeout(() => {
      close();
      toast.fail("This page keeps the note editor out. Write the note in Inkgrove's side panel.");
    }, PATIENCE_MS);

    // The page could listen in on messages to this window, but not on a channel.
    const { port1, port2 } = new MessageChannel();
    let unsaved = false;
    port1.onmessage = ({ data }) => {
      clearTimeout(timer);
      unsaved = data.unsaved;
      if (data.done) {
        close();
        return onDone?.();
      }
      const appearing = Boolean(frame.style.opacity);
      Object.assign(frame.style, { opacity: "", pointerEvents: "", height: `${data.height}px` });
      move();
      if (appearing && focus) frame.focus();
    };
    const greet = () =>
      frame.contentWindow?.postMessage({ ticket, focus }, editorOrigin(), [port2]);
    frame.addEventListener("load", greet, { once: true });
    closing = () => {
      clearTimeout(timer);
      untrack();
      port1.close();
      layer.notes.remove(frame);
      if (unsaved) toast.show("Your note is kept as a draft.");
    };
    layer.notes.add(frame);
  }

  /** Not the origin of the editor's address, which in Chrome is a random name for it. */
  const editorOrigin = () => chrome.runtime.getURL("").slice(0, -1);

  return { open, close, isOpen: () => Boolean(closing) };
}
inkgrove.define("noteFrame", inkgroveNoteFrame);
