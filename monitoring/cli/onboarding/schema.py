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
    schema |= {"$schema": GenerateJsonSchema.schema_dialect, "title": "monitors.yml"}
    return json.dumps(schema, indent=1, sort_keys=True) + "\n"
