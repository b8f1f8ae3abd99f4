import json
import zlib


def resealed(document):
    """A changed save with its checksum made true again, to reach the checks behind it."""
    body = json.dumps(document.get("battle")).encode()
    return json.dumps(document | {"checksum": zlib.crc32(body)})
