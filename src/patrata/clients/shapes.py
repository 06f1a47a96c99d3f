"""A pydantic class as a JSON schema that OpenAI's strict mode, Ollama and llama.cpp all accept."""

from typing import Any

from pydantic import BaseModel

# Strict mode rejects keywords that it does not know. What is dropped here is still checked in the reply.
_KEPT = (
    *("type", "description", "enum", "const"),
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "minItems", "maxItems"),
)
_FORMATS = ("date", "time", "date-time")
_LEVELS = 10


def strict_schema(shape: type[BaseModel]) -> dict[str, Any]:
    """Raises TypeError for a class that strict mode cannot express."""
    whole = shape.model_json_schema()
    schema = _strict(whole, whole.get("$defs", {}), 0)
    if schema.get("type") != "object":
        raise TypeError("A model's reply must be an object with named fields.")
    return schema


def _strict(node: dict[str, Any], definitions: dict[str, Any], level: int) -> dict[str, Any]:
    if level > _LEVELS:
        raise TypeError(f"A model's reply cannot hold itself, or be more than {_LEVELS} levels deep.")
    if "$ref" in node:
        # Written out in place, because llama.cpp does not follow one reference inside another.
        node = {**definitions[node["$ref"].rpartition("/")[2]], **node}
    schema = {keyword: node[keyword] for keyword in _KEPT if keyword in node}
    if node.get("format") in _FORMATS:
        schema["format"] = node["format"]
    if (pattern := node.get("pattern", "")).startswith("^") and pattern.endswith("$"):
        schema["pattern"] = pattern
    if choices := node.get("anyOf") or node.get("oneOf"):
        schema["anyOf"] = [_strict(choice, definitions, level) for choice in choices]
    if node.get("type") == "array":
        if "items" not in node:
            raise TypeError("A list in a model's reply must have one type for all its items.")
        schema["items"] = _strict(node["items"], definitions, level + 1)
    if node.get("type") == "object":
        if "properties" not in node:
            raise TypeError("A model's reply cannot hold a dict. Use a class, or a list of them.")
        fields = {name: _strict(part, definitions, level + 1) for name, part in node["properties"].items()}
        schema |= {"properties": fields, "required": list(fields), "additionalProperties": False}
    return schema
