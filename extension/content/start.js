// The last content script. The PDF reader runs it once its document is open.

{
  const { gestures, lifetime, messages, saved, source, tools } = inkgrove;

  const onRoute = () => {
    if (source.url().split("#")[0] !== saved.state.url.split("#")[0]) tools.dismiss();
    saved.followRoute();
  };

  // An empty frame of no page has no address, and the browser's PDF viewer shows us no text.
  if (!source.url().startsWith("about:") && document.contentType !== "application/pdf") {
    // What the scripts from before an update left on screen no longer works.
    for (const element of document.querySelectorAll("inkgrove-ui, inkgrove-note")) element.remove();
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
