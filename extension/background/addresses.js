// Which addresses are one page, for when the server cannot be asked. It follows the server's
// addresses.py, and a test holds the two together.

export const TRACKING_PARAMETERS = new RegExp(
  String.raw`^(utm_.*|wt\..*|ns_(campaign|mchannel|source|linkname|fee)|mc_[ce]id|_hs(enc|mi)` +
    "|_ga|_gl|(fb|g|d|y|tw|tt|ms|msk)clid|msclkid|[gw]braid|gad_(source|campaignid)|gclsrc" +
    "|srsltid|igshid|igsh|mkt_tok|vero_(id|conv)|oly_(anon|enc)_id|imm_mid|ncid|mbid" +
    "|ref_(src|url)|(pk|mtm)_(campaign|source|medium|content|kwd|keyword))$",
  "i",
);

const WEB =
  /^(https?):\/\/(?:[^/?#]*@)?([^/?#:@\s[\]]+|\[[0-9a-f:.]+\])(?::(\d{0,5}))?(\/[^?#]*)?(?:\?([^#]*))?(?:#(.*))?$/is;

/** @param {string} url */
export const isWeb = (url) => WEB.test(url);

/** @param {string} url */
export const hostOf = (url) => WEB.exec(url)?.[2].toLowerCase() ?? "";

/**
 * One spelling for `é`, `%c3%a9` and `%C3%A9`, and for `~` and `%7E`.
 * @param {string} part
 */
function escaped(part) {
  return part
    .toWellFormed()
    .replace(/[^\w.~%/?#[\]@!$&()*+,;=:-]/gu, (one) => (one === "'" ? "%27" : encodeURI(one)))
    .replace(/%[0-9a-f]{2}/gi, (escape) => {
      const character = String.fromCharCode(parseInt(escape.slice(1), 16));
      return /[\w.~-]/.test(character) ? character : escape.toUpperCase();
    });
}

/** @param {string} query */
function keptParameters(query) {
  const name = (/** @type {string} */ pair) => pair.split("=")[0];
  return escaped(query)
    .split("&")
    .filter((pair) => pair && !TRACKING_PARAMETERS.test(name(pair)))
    .sort((a, b) => Number(name(a) > name(b)) - Number(name(a) < name(b)))
    .join("&");
}

/** @param {string} fragment */
function route(fragment) {
  const path = fragment.split(":~:")[0];
  const namesPage = (path.includes("/") || path.startsWith("!")) && /[^!/]/.test(path);
  return namesPage ? escaped(path).replace(/\/+$/, "") : "";
}

/**
 * The same text for every address of one page.
 * @param {string} url
 */
export function pageKey(url) {
  const parts = WEB.exec(url);
  if (!parts) return /^file:/i.test(url) ? url.split("#")[0] : url;
  const [, scheme, host, port = "", path = "", query = "", fragment = ""] = parts;
  const ascii = /^\p{ASCII}*$/u.test(host) ? host : (URL.parse(`http://${host}`)?.hostname ?? host);
  const usual = scheme.toLowerCase() === "https" ? "443" : "80";
  const after = (/** @type {string} */ mark, /** @type {string} */ text) => text && mark + text;
  return [
    `//${ascii.toLowerCase()}`,
    after(":", port === usual ? "" : port),
    escaped(path).replace(/\/+$/, ""),
    after("?", keptParameters(query)),
    after("#", route(fragment)),
  ].join("");
}
