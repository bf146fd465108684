"""Holds docs/openapi.yaml against the app."""

import re

import jsonschema
import yaml
from msgspec.structs import fields

from inkgrove.library import changes
from inkgrove.records import Bookmark, Highlight
from tests.support import ROOT

SPEC = yaml.safe_load((ROOT / "docs" / "openapi.yaml").read_text(encoding="utf-8"))
SCHEMAS = SPEC["components"]["schemas"]


def test_it_lists_exactly_the_apps_routes(app):
    served = {
        (method.lower(), re.sub(r"<(?:[^>]*:)?(\w+)>", r"{\1}", rule.rule))
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD"}
    }
    assert {(method, path) for path, item in SPEC["paths"].items() for method in item} == served


def test_it_lists_every_change_and_field():
    def names(kind):
        return {field.name for field in fields(kind)}

    listed = {
        k["properties"]["op"]["const"]: set(k["properties"]) for k in SCHEMAS["Change"]["oneOf"]
    }
    assert listed == {k.__struct_config__.tag: names(k) ^ {"id", "op"} for k in changes.kinds()}
    assert set(SCHEMAS["Record"]["properties"]) == names(Bookmark)
    assert set(SCHEMAS["Highlight"]["properties"]) == names(Highlight)
    manual = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    assert [op for op in listed if f"`{op}`" not in manual] == []


def test_answers_have_the_listed_shape(client):
    page = {"url": "https://a.test/", "tags": ["sea"], "folder": ["Old"], "highlights": ["sea"]}
    sent = [{"op": "save", "bookmark": page}, {"op": "create_folder", "name": "Sea"}]
    client.post("/api/changes", json={"changes": sent})
    query = {"nonce": "1", "url": page["url"], "name": "sea", "q": "sea"}
    for path, item in SPEC["paths"].items():
        content = item.get("get", {}).get("responses", {}).get("200", {}).get("content", {})
        if "application/json" in content:
            answer = client.get(path.format(id=1), query_string=query)
            assert answer.status_code == 200, path
            schema = content["application/json"]["schema"]
            jsonschema.validate(answer.json, schema | {"components": SPEC["components"]})
