"""Small model-written files, one for each format that is read."""

import io
import json
import zipfile

from inkgrove import formats

URL = "https://example.org/otters"
WHEN = "2021-01-01T00:00:00Z"
SECONDS = 1609459200


def read(content, **options):
    if not isinstance(content, str | bytes):
        content = json.dumps(content)
    data = content.encode() if isinstance(content, str) else content
    return formats.read_bytes(data, options=formats.Options(**options))


def only(content, **options):
    reading = read(content, **options)
    assert (reading.skipped, reading.warnings) == ([], [])
    (bookmark,) = reading.bookmarks
    return bookmark


def urls(reading):
    return [bookmark.url for bookmark in reading.bookmarks]


def written(format, records):
    return b"".join(formats.chunks(format, records))


def html(body):
    return f"<!DOCTYPE NETSCAPE-Bookmark-file-1>\n<DL><p>\n{body}\n</DL><p>\n"


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            text = content if isinstance(content, str | bytes) else json.dumps(content)
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def quote_target(exact):
    return {"source": URL, "selector": [{"type": "TextQuoteSelector", "exact": exact}]}


# Every file holds the page "Otters", saved at WHEN. Beside it stands what else must arrive.
TAGS = {"tags": ["river", "mammals"]}
SAMPLES = {
    "html": (
        html(
            f'<DT><H3>Nature</H3>\n<DL><p>\n<DT><A HREF="{URL}" ADD_DATE="{SECONDS}"'
            ' TAGS="river,mammals">Otters</A>\n<DD>For Sunday\n</DL><p>'
        ),
        TAGS | {"folder": ["Nature"], "note": "For Sunday"},
    ),
    "chrome-json": (
        {
            "roots": {
                "sync_transaction_version": "4",
                "other": {
                    "name": "Nature",
                    "children": [{"name": "Otters", "url": URL, "date_added": "13253932800000000"}],
                },
            }
        },
        {"folder": ["Nature"]},
    ),
    "firefox-json": (
        {
            "type": "text/x-moz-place-container",
            "children": [
                {
                    "title": "menu",
                    "root": "bookmarksMenuFolder",
                    "children": [
                        {"type": "text/x-moz-place-separator"},
                        {
                            "title": "Otters",
                            "uri": URL,
                            "tags": "river,mammals",
                            "dateAdded": SECONDS * 10**6,
                        },
                    ],
                }
            ],
        },
        TAGS | {"folder": ["Bookmarks Menu"]},
    ),
    "pinboard-json": (
        [
            {
                "href": URL,
                "description": "Otters",
                "extended": "For Sunday",
                "time": WHEN,
                "tags": "river mammals",
            }
        ],
        TAGS | {"note": "For Sunday", "description": ""},
    ),
    "delicious-json": (
        [
            {"url": URL, "title": "Otters", "description": "For Sunday", "created": str(SECONDS)}
            | {"others": 1, "private": "0", **TAGS}
        ],
        TAGS | {"note": "For Sunday"},
    ),
    "omnivore-json": (
        [
            {"url": URL, "slug": "otters", "title": "Otters", "description": "They swim."}
            | {"savedAt": WHEN, "labels": ["river", "mammals"]}
        ],
        TAGS | {"description": "They swim.", "note": ""},
    ),
    "hypothesis-json": (
        {
            "rows": [
                {"id": "h1", "uri": URL, "created": WHEN, "document": {"title": ["Otters"]}}
                | {"target": [quote_target("They hold paws.")]},
                {"uri": URL, "text": "For Sunday", "target": [{"source": URL}], **TAGS},
            ]
        },
        TAGS | {"note": "For Sunday", "quotes": ["They hold paws."]},
    ),
    "annotations": (
        {
            "type": "Annotation",
            "created": WHEN,
            "bodyValue": "Sweet",
            "target": quote_target("They hold paws.") | {"source": {"id": URL, "label": "Otters"}},
        },
        {"quotes": ["They hold paws."]},
    ),
    "json": (
        {"results": [{"Link": URL, "name": "Otters", "date_added": WHEN, "tag_names": ["river"]}]},
        {"tags": ["river"]},
    ),
    "jsonl": (
        json.dumps({"url": URL, "title": "Otters", "created": WHEN, "highlights": ["Paws."]})
        + "\n"
        + json.dumps({"url": "https://example.org/"}),
        {"quotes": ["Paws."]},
    ),
    "pocket-csv": (
        f"title,url,time_added,tags,status\nOtters,{URL},{SECONDS},river|mammals,unread\n",
        TAGS,
    ),
    "instapaper-csv": (
        "URL,Title,Selection,Folder,Timestamp,Tags\n"
        f'{URL},Otters,Paws.,Archive,{SECONDS},"[""river"",""mammals""]"\n',
        TAGS | {"folder": [], "quotes": ["Paws."]},
    ),
    "raindrop-csv": (
        "title,note,excerpt,url,folder,tags,created,cover,highlights\n"
        f'Otters,For Sunday,They swim.,{URL},In/out / Nature,"river, mammals",{WHEN},,'
        '"Highlight:Paws.\nNote:Sweet\n\nHighlight:Fur."\n',
        TAGS | {"folder": ["In/out", "Nature"], "note": "For Sunday", "quotes": ["Paws.", "Fur."]},
    ),
    "readwise-reader-csv": (
        f"Title,URL,Document tags,Saved date\nOtters,{URL},\"['river', 'mammals']\",{WHEN}\n",
        TAGS,
    ),
    "csv": (
        f"Name;Web address;Keywords;Added;Category\nOtters;{URL};river, mammals;{WHEN};A/B\n",
        TAGS | {"folder": ["A", "B"]},
    ),
    "zip": (
        zipped({"part_0.csv": f"title,url,time_added\nOtters,{URL},{SECONDS}\n", "a.png": b"\0"}),
        {},
    ),
}


def as_bytes(content):
    if isinstance(content, bytes):
        return content
    return (content if isinstance(content, str) else json.dumps(content, indent=1)).encode()
