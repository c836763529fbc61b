"""Validates every Mattock file under some folders, and prints the formats that it met.

Usage: validate_schemas.py SCHEMAS FOLDER...

The published schemas allow fields that they do not list. Here those are errors, so that a field cannot be
written without being described.
"""
import json
import sys
from pathlib import Path

import jsonschema


def closed(node):
    if "properties" in node and node.get("type") == "object":
        node.setdefault("additionalProperties", False)
    return node


schemas = {path.name: json.loads(path.read_bytes(), object_hook=closed) for path in Path(sys.argv[1]).iterdir()}
for schema in schemas.values():
    jsonschema.Draft7Validator.check_schema(schema)

met = set()
for path in sorted(path for folder in sys.argv[2:] for path in Path(folder).rglob("*.json")):
    if path.name in schemas:
        continue
    document = json.loads(path.read_bytes())
    name = document["format"].removeprefix("mattock-")
    file = f"{name}.schema.json"
    resolver = jsonschema.RefResolver(file, schemas[file], store=schemas)
    for error in jsonschema.Draft7Validator(schemas[file], resolver=resolver).iter_errors(document):
        sys.exit(f"{path}: {'.'.join(map(str, error.absolute_path))}: {error.message[:200]}")
    met.add(name)
print(*sorted(met))
