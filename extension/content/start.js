// The last content script. The PDF reader runs it once its document is open.

{
  // This runs on every page, so the other members are left unmade until they are needed.
  const { gestures, lifetime, messages, saved, source } = inkgrove;

  const onRoute = () => {
    if (source.url().split("#")[0] !== saved.state.url.split("#")[0]) inkgrove.tools.dismiss();
    saved.followRoute();
  };

  // An empty frame of no page has no address, and the browser's PDF viewer shows us no text.
  if (!source.url().startsWith("about:") && document.contentType !== "application/pdf") {
    // What the scripts from before an update left on screen no longer works.
    for (const child of [...document.documentElement.children]) {
      if (child.localName.startsWith("inkgrove-")) child.remove();
    }
    let highlighted = false;
    saved.subscribe(() => {
      highlighted ||= saved.highlights().length > 0;
      if (highlighted) inkgrove.tools.update();
    });
    gestures.start();
    messages.start();
    // Only the Navigation API reports `pushState`. Without it, the next click or change does.
    const { navigation } = /** @type {{navigation?: EventTarget}} */ (window);
    if (navigation) lifetime.listen(navigation, "currententrychange", onRoute);
    lifetime.listen(window, "popstate", onRoute);
    lifetime.listen(window, "pageshow", ({ persisted }) => persisted && saved.refresh());
    saved.refresh();
  }
}
