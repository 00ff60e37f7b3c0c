"""The JSON Schema of monitors.yml, for editors. `monitors.schema.json` is a saved copy."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from monitoring.config.settings import Document

_VARIABLE = {"$ref": "#/$defs/Variable"}


class _Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _as_written(node: Any) -> Any:
    """The file may hold a ${VARIABLE} for any single value, and a bare number for a name."""
    if isinstance(node, list):
        return list(map(_as_written, node))
    if not isinstance(node, dict):
        return node
    node = {k: v if k == "default" else _as_written(v) for k, v in node.items()}
    if node.get("format") == "password":
        return {"type": "string"}  # its default would be shown masked
    if node.get("type") == "string" and "minLength" in node:
        node["type"] = ["string", "number", "boolean"]
    narrow = node.keys() & {"enum", "const", "pattern", "format"}
    if narrow or node.get("type") in ("integer", "number", "boolean"):
        notes = {key: node.pop(key) for key in ("default", "description") if key in node}
        return {"anyOf": [node, _VARIABLE], **notes}
    return node


def _in_part(node: dict[str, Any], kinds: dict[str, Any]) -> dict[str, Any]:
    """Where mappings merge, any key may be left out, or be null. Lists do not merge."""
    kind = kinds.get(node.get("$ref", "").rpartition("/")[2], {})
    whole = kind if "properties" in kind else node
    part = {key: value for key, value in whole.items() if key not in ("required", "minProperties")}

    def or_null(value: dict[str, Any]) -> dict[str, Any]:
        return {"anyOf": [_in_part(value, kinds), {"type": "null"}]}

    if "anyOf" in part:
        part["anyOf"] = [_in_part(one, kinds) for one in part["anyOf"]]
    if "properties" in part:
        part["properties"] = {key: or_null(value) for key, value in part["properties"].items()}
    if isinstance(part.get("additionalProperties"), dict):
        part["additionalProperties"] = or_null(part["additionalProperties"])
    return part


def _allow_defaults(schema: dict[str, Any]) -> None:
    """Only in a file without `defaults` must each monitor be whole."""
    kinds, top = schema["$defs"], schema["properties"]
    kinds["PartOfMonitor"] = _in_part(kinds["Monitor"], kinds)
    part = {"$ref": "#/$defs/PartOfMonitor"}
    schema["if"] = {"not": {"required": ["defaults"]}}
    schema["then"] = {"properties": {"monitors": top["monitors"]}}
    top["monitors"] = top["monitors"] | {"items": part}
    top["defaults"] = {"anyOf": [part, {"type": "null"}]}


def text() -> str:
    schema = _as_written(Document.model_json_schema(schema_generator=_Untitled))
    kinds = schema["$defs"]
    kinds["Variable"] = {"type": "string", "pattern": r"\$\{\w+\}"}
    monitor = kinds["Monitor"]["properties"]
    monitor["notify"]["type"] = ["array", "string"]
    monitor["features"]["additionalProperties"] = {
        "anyOf": [{"$ref": "#/$defs/Feature"}, kinds["Feature"]["properties"]["type"]]
    }
    kinds["Source"]["properties"]["sheet"]["anyOf"].append({"type": "number"})
    _allow_defaults(schema)
    schema |= {"$schema": GenerateJsonSchema.schema_dialect, "title": "monitors.yml"}
    return json.dumps(schema, indent=1, sort_keys=True) + "\n"
