/**
 * Opens Chrome's side panel or Firefox's sidebar. Browsers allow this only while the user's key
 * press or click is being handled, so nothing may be awaited before it.
 * @param {chrome.tabs.Tab} [tab]
 * @returns {Promise<void>}
 */
export function openPanel(tab) {
  const { sidebarAction, sidePanel } = /** @type {any} */ (chrome);
  return sidebarAction ? sidebarAction.open() : sidePanel.open({ windowId: tab?.windowId });
}
