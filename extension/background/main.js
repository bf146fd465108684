// The background's entry point. The browser stops it when idle and wakes it for these events, so
// every listener is added here, at once, and nothing that matters lives only in memory.

import { onCommand } from "./commands.js";
import { deliver, OUTBOX_ALARM } from "./delivery.js";
import { onInstalled, reloadIfUpgraded } from "./installing.js";
import { createMenus, onMenuClick } from "./menus.js";
import { onMessage } from "./messages.js";
import { MIRROR_ALARM, mirrorIfBehind, mirrorSoon } from "./mirror.js";
import { onOmniboxEnter, onOmniboxInput } from "./omnibox.js";
import { forgetTab } from "./tabs.js";

chrome.runtime.onMessage.addListener(onMessage);
chrome.runtime.onInstalled.addListener(onInstalled);
chrome.runtime.onStartup.addListener(() => Promise.all([createMenus(), mirrorSoon()]));
chrome.commands.onCommand.addListener(onCommand);
chrome.contextMenus.onClicked.addListener(onMenuClick);
chrome.omnibox.onInputChanged.addListener(onOmniboxInput);
chrome.omnibox.onInputEntered.addListener(onOmniboxEnter);
chrome.tabs.onRemoved.addListener(forgetTab);
chrome.permissions.onAdded.addListener(deliver);
chrome.alarms.onAlarm.addListener(({ name }) => {
  if (name === OUTBOX_ALARM) deliver();
  if (name === MIRROR_ALARM) mirrorIfBehind();
});

// Whatever woke the worker, changes may be waiting from before it was stopped.
deliver().then(reloadIfUpgraded);
