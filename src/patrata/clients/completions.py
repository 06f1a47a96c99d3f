"""Reading what an OpenAI-compatible server sends back."""

import math
from collections.abc import Iterator
from typing import Any

import httpx

from patrata.clients.failures import ModelError, OutageError
from patrata.clients.services import complaint, json_object
from patrata.clients.wire import chunks, retry_after
from patrata.text.files import MB

_REPLY_BYTES = 4 * MB
_EMBEDDING_BYTES = 16 * MB
# A shorter key is a placeholder such as "ollama", and may be an ordinary word in a reply.
_SECRET_LENGTH = 8
_ADVICE = {
    401: "Check the key.",
    402: "Add credit to the account.",
    403: "Check the key.",
    404: "Check the address, which usually ends in /v1, and the model's name.",
    405: "Check the address, which usually ends in /v1.",
}


def document(response: httpx.Response, limit: int = _REPLY_BYTES) -> dict[str, Any]:
    return json_object(b"".join(chunks(response, limit)))


def rejection(response: httpx.Response, key: str) -> ModelError:
    status = response.status_code
    reply = document(response)
    error = reply.get("error", reply)
    start = f"The model's server answered with HTTP {status}."
    if isinstance(error, dict) and "insufficient_quota" in (error.get("type"), error.get("code")):
        return OutageError("The model's account has run out of credit. Add some.", may_pass=False)
    if status < 400:
        return OutageError(f"{start} Redirects are not followed: give the final address.", may_pass=False)
    if status in _ADVICE:
        return OutageError(f"{start} {_ADVICE[status]}{_said(error, key)}", may_pass=False)
    if status in (408, 429) or status >= 500:
        precise = response.headers.get("retry-after-ms", "")
        wait = float(precise) / 1000 if precise.isdecimal() else retry_after(response.headers)
        return OutageError(f"{start} Try again later.{_said(error, key)}", may_pass=True, wait=wait)
    return ModelError(start + _said(error, key))


def first_choice(reply: dict[str, Any], key: str) -> dict[str, Any]:
    if reply.get("error"):
        raise OutageError(f"The model's server reported a fault.{_said(reply['error'], key)}", may_pass=True)
    choices = reply.get("choices")
    if not (isinstance(choices, list) and choices and isinstance(choices[0], dict)):
        raise OutageError("The server's reply is not a model's. Check the address.", may_pass=False)
    return choices[0]


def whole_text(response: httpx.Response, key: str) -> Iterator[str]:
    choice = first_choice(document(response), key)
    text = _content(choice, "message")
    _check_ending(choice)
    if not text.strip():
        raise ModelError("The model's reply was empty.")
    yield text


def streamed_text(response: httpx.Response, key: str) -> Iterator[str]:
    if "text/event-stream" not in response.headers.get("Content-Type", "").lower():
        yield from whole_text(response, key)
        return
    has_ended = has_text = False
    for data in _events(response):
        if data.strip() == b"[DONE]":
            has_ended = True
            break
        event = json_object(data)
        # The count of tokens comes in an event with no choices.
        if event and not event.get("choices") and not event.get("error"):
            continue
        choice = first_choice(event, key)
        if text := _content(choice, "delta"):
            has_text = True
            yield text
        _check_ending(choice)
        has_ended = has_ended or bool(choice.get("finish_reason"))
    if not has_ended:
        raise OutageError("The model's reply broke off. Try again.", may_pass=True)
    if not has_text:
        raise ModelError("The model's reply was empty.")


def without_key(pieces: Iterator[str], key: str) -> Iterator[str]:
    """Text that might be the start of the key is held back until the next piece settles it."""
    if len(key) < _SECRET_LENGTH:
        yield from pieces
        return
    held = ""
    for piece in pieces:
        text = (held + piece).replace(key, "[key]")
        cut = next(n for n in range(max(0, len(text) - len(key)), len(text) + 1) if key.startswith(text[n:]))
        held = text[cut:]
        if cut:
            yield text[:cut]
    if held:
        yield held


def vectors(response: httpx.Response, count: int) -> list[list[float]]:
    try:
        rows = document(response, _EMBEDDING_BYTES)["data"]
        by_index = {row.get("index", place): row["embedding"] for place, row in enumerate(rows)}
        found = [by_index[index] for index in range(count)]
        if len(rows) == count and all(type(v) is list and v and all(map(math.isfinite, v)) for v in found):
            return [[float(number) for number in vector] for vector in found]
    except (KeyError, TypeError, AttributeError, OverflowError):
        pass
    raise ModelError("The server did not return an embedding for each text. Check the embedding model.")


def _events(response: httpx.Response) -> Iterator[bytes]:
    # Split as bytes: a letter can straddle two pieces, and text has more line ends than the protocol does.
    unfinished = b""
    data: list[bytes] = []
    for piece in chunks(response, _REPLY_BYTES):
        *lines, unfinished = (unfinished + piece).split(b"\n")
        for line in lines:
            if line.startswith(b"data:"):
                data.append(line[5:])
            elif not line.strip():
                if (event := b"\n".join(data)).strip():
                    yield event
                data = []
    if data:
        yield b"\n".join(data)


def _content(choice: dict[str, Any], part: str) -> str:
    message = choice.get(part)
    if not isinstance(message, dict):
        return ""
    if message.get("refusal"):
        raise ModelError("The model declined to answer.")
    content = message.get("content")
    # JSON can spell half a character, which nothing could then store or send.
    return content.encode(errors="replace").decode() if isinstance(content, str) else ""


def _check_ending(choice: dict[str, Any]) -> None:
    if choice.get("finish_reason") == "length":
        raise ModelError("The model's reply was cut off at its length limit.")
    if choice.get("finish_reason") == "content_filter":
        raise ModelError("The model's reply was stopped by its content filter.")


def _said(error: object, key: str) -> str:
    said = complaint(error, key)
    return f" It said: {said}" if said else ""
