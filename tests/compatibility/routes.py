"""The API's part of the public surface: its schema, and the keys of real replies about the stored pack."""

from patrata.web.startup import migrate

_LIMITS = {"at least": ("minimum", "minLength", "minItems"), "at most": ("maximum", "maxLength", "maxItems")}
_DAY = "2026-11-01"
_OLD, _YOUNG = {"age": 66, "household_income": 0}, {"age": 64}
# The schema names only the keys that every reply has.
_ASKED = (
    *((f"GET /{name}", {}) for name in ("packs", "facts", "schemes", "sources", "schemes/{id}")),
    ("GET /search", {"q": "heating"}),
    *(("POST /screen", {"profile": each, "explain": True, "as_of": _DAY}) for each in ({}, _OLD, _YOUNG)),
    ("POST /screen", {"members": [_OLD], "as_of": _DAY}),
    ("POST /compare", {"schemes": ["heating-grant"], "profile": _OLD}),
    ("POST /screen", {"profile": {"age": -1}}),
)


def api_lines():
    migrate()
    from django.test import Client

    from patrata.web.api.routes import api

    schema = api.get_openapi_schema()
    for path, methods in schema["paths"].items():
        for method, operation in methods.items():
            yield from _operation(f"api {method.upper()} {path}", operation, schema["components"]["schemas"])
    client = Client(HTTP_HOST="localhost")
    for route, sent in _ASKED:
        method, path = route.replace(" ", " /api/v1").split()
        address = path.replace("{id}", "heating-grant")
        reply = (
            client.post(address, sent, "application/json") if method == "POST" else client.get(address, sent)
        )
        yield from (
            f"api {method} {path} gives {key}" for key in keys_of(reply.json(), str(reply.status_code))
        )


def _operation(name, operation, shapes):
    yield name
    if operation.get("security"):
        yield f"{name} requires a token"
    for each in operation["parameters"]:
        yield from _fields(f"{name} {each['in']}.{each['name']}", each["schema"], shapes, is_sent=True)
        if each["required"]:
            yield f"{name} requires {each['name']}"
    for content in operation.get("requestBody", {}).get("content", {}).values():
        yield from _fields(f"{name} body", content["schema"], shapes, is_sent=True)
    for kind, content in operation["responses"][200].get("content", {}).items():
        yield f"{name} replies in {kind}"
        yield from _fields(f"{name} reply", content.get("schema", {}), shapes, is_sent=False)


def _fields(name, schema, shapes, is_sent):
    if "$ref" in schema:
        schema = shapes[schema["$ref"].rpartition("/")[2]] | schema
    for each in schema.get("anyOf", ()):
        yield from _fields(name, each, shapes, is_sent)
    yield from (f"{name} can be {kind}" for kind in schema.get("enum") or filter(None, [schema.get("type")]))
    if "items" in schema:
        yield from _fields(f"{name}[]", schema["items"], shapes, is_sent)
    for key, each in schema.get("properties", {}).items():
        yield name
        yield from _fields(f"{name}.{key}", each, shapes, is_sent)
    yield from (
        f"{name} {'requires' if is_sent else 'always has'} {key}" for key in schema.get("required", ())
    )
    if is_sent:
        for side, keys in _LIMITS.items():
            yield from (f"{name} {side} {schema[key]}" for key in keys if key in schema)
        if schema.get("default") is not None:
            yield f"{name} defaults to {schema['default']!r}"


def keys_of(value, path):
    if isinstance(value, dict):
        for key, each in value.items():
            yield f"{path}.{key}"
            yield from keys_of(each, f"{path}.{key}")
    elif isinstance(value, list):
        for each in value:
            yield from keys_of(each, f"{path}[]")
