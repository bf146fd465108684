"""Runs the anchoring scripts in a bare page, and makes pages for them."""

import json
import random

from tests.support import ROOT

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]

# Describes passages of the present page, each given by its offsets in the body's text.
DESCRIBE = """(spans) => spans.map(([start, end]) => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = new Range();
  for (let at = 0, node; at < end && (node = walker.nextNode()); at += node.length) {
    if (at <= start) range.setStart(node, Math.min(start - at, node.length));
    range.setEnd(node, Math.min(end - at, node.length));
  }
  return JSON.parse(JSON.stringify(inkgrove.anchoring.describe(range)));
})"""


def anchoring_source():
    scripts = json.loads((ROOT / "manifest.json").read_text())["content_scripts"][0]["js"]
    own = [name for name in scripts if name.startswith("extension/anchoring/")]
    return "\n".join((ROOT / name).read_text(encoding="utf-8") for name in own)


def prose(seed, count):
    """Paragraphs of made-up words, whose frequencies fall off as a language's do."""
    words = random.Random(0)
    syllables = [consonant + vowel for consonant in "bdfgklmnprstv" for vowel in "aeiou"]
    vocabulary = ["".join(words.choices(syllables, k=len(str(rank)))) for rank in range(9000)]
    weights = [1 / rank for rank in range(1, len(vocabulary) + 1)]
    drawn = random.Random(seed).choices(vocabulary, weights, k=count * 60)
    sentences = [
        " ".join(drawn[at : at + 15]).capitalize() + "." for at in range(0, len(drawn), 15)
    ]
    return [" ".join(sentences[at : at + 4]) for at in range(0, len(sentences), 4)]


def markup(paragraphs):
    """Each paragraph has an element inside it, as real ones do."""
    return "".join(f"<p>{text[:90]}<em>{text[90:120]}</em>{text[120:]}</p>" for text in paragraphs)
