// The look of what is drawn over a page. It is a string because a constructed sheet is the one way
// to style a shadow tree that every content security policy allows.

function inkgroveStyles() {
  const sheet = `
    :host {
      all: initial !important;
      display: block !important;
      position: fixed !important;
      inset: 0 auto auto 0 !important;
      z-index: 2147483647 !important;
      direction: ltr !important;
    }
    :host::before, :host::after, :host::backdrop { display: none !important; }
    * { box-sizing: border-box; }

    .panel {
      --paper: light-dark(#fffefb, #2a2d2a);
      --ink: light-dark(#3b3e36, #e9e7df);
      --line: light-dark(#2a281c24, #ffffff29);
      --accent: light-dark(#1f5f46, #8ccfad);
      --danger: light-dark(#a3301f, #f3a193);
      position: fixed;
      display: flex;
      align-items: center;
      border: 0;
      border-radius: 12px;
      background: var(--paper);
      color: var(--ink);
      font: 14px/1.35 system-ui, -apple-system, "Segoe UI", Roboto, "Noto Sans", sans-serif;
      box-shadow: 0 0 0 1px var(--line), 0 2px 4px #0000000f, 0 8px 24px light-dark(#2a281c29, #0009);
      user-select: none;
      animation: rise 110ms ease-out;
    }
    @keyframes rise { from { opacity: 0; } }

    button {
      all: unset;
      display: grid;
      place-items: center;
      flex: none;
      height: 30px;
      border-radius: 8px;
      cursor: pointer;
    }
    button:hover { background: light-dark(#3d3a1f12, #ffffff17); }
    button:focus-visible { outline: 2px solid var(--accent); outline-offset: -1px; }
    svg {
      width: 18px;
      height: 18px;
      fill: none;
      stroke: currentColor;
      stroke-width: 1.7;
      stroke-linecap: round;
      stroke-linejoin: round;
    }

    .toolbar { padding: 4px 5px; }
    .toolbar button { width: 30px; }
    .toolbar .swatch { width: 27px; }
    .swatch::before {
      content: "";
      width: 17px;
      height: 17px;
      border-radius: 50%;
      background: var(--swatch);
      box-shadow: inset 0 0 0 1px #00000021;
      transition: scale 90ms;
      forced-color-adjust: none;
    }
    .swatch:hover::before { scale: 1.15; }
    .swatch[aria-pressed="true"]::before {
      scale: 0.88;
      box-shadow: 0 0 0 2px var(--paper), 0 0 0 4px var(--swatch);
    }
    .rule { width: 1px; height: 18px; margin: 0 5px; background: var(--line); }
    .delete:hover { color: var(--danger); }

    .toast {
      bottom: 24px;
      left: 50%;
      translate: -50%;
      gap: 10px;
      width: max-content;
      max-width: min(460px, 100vw - 24px);
      min-height: 42px;
      padding: 6px 16px;
      color-scheme: dark;
    }
    .toast.failed { background: #7d2417; color: #fff; --accent: #fff; }
    .toast button { margin-right: -10px; padding: 0 10px; color: var(--accent); font-weight: 600; }

    .note { width: min(360px, 100vw - 16px); max-height: calc(100vh - 16px); color-scheme: light dark; }

    @media (prefers-reduced-motion) { .panel { animation: none; } }
    @media (forced-colors: active) { .panel { outline: 1px solid; } }
    @media print { .panel { display: none; } }`;

  /** Outlines on a grid of 24. */
  const icons = {
    note: "M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-7l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8 8.5h8M8 12.5h5",
    copy: "M11 9h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-8a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2zM5 15a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2h8a2 2 0 0 1 2 2",
    link: "M9.5 14.5l5-5M11 6.5l1.7-1.7a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5l-1.7 1.7a4.6 4.6 0 0 1-6.5-6.5L6.5 11",
    delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  };

  return { sheet, icons };
}
inkgrove.define("styles", inkgroveStyles);
