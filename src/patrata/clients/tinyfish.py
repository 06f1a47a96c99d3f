"""A page's text from TinyFish, a hosted browser agent."""

import os
import re
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self

import httpx

from patrata.clients.addresses import Guard
from patrata.clients.failures import FetchError, too_large
from patrata.clients.fetched import Kind
from patrata.clients.limits import Limits
from patrata.clients.services import check_base, check_key, complaint, join, json_object
from patrata.clients.wire import HEADERS, chunks, exchange, retry_after

_BASE = "https://agent.tinyfish.ai"
_POLL_SECONDS = 2
_RUN_ID = re.compile(r"[\w-]{1,100}", re.A)
_GOAL = (
    "Wait for this page to load and open any collapsed sections. Copy all of its text, word for word and in "
    "order, into `markdown`, keeping headings, lists and links as Markdown. Do not summarise, translate, "
    "correct or add anything. Do not leave the page, sign in, fill in a form or solve a captcha. "
    "If a captcha, an error or a refusal is shown instead of the page, set `blocked` to true."
)
_SCHEMA = {
    "type": "object",
    "properties": {"markdown": {"type": "string"}, "blocked": {"type": "boolean"}},
    "required": ["markdown", "blocked"],
}


class TinyFish:
    name = "TinyFish"
    kind: Kind = "text"

    def __init__(
        self,
        key: str,
        base: str = _BASE,
        *,
        sleep: Callable[[float], None] = time.sleep,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        check_key(key, "TINYFISH_API_KEY")
        check_base(base, "PATRATA_TINYFISH_URL", _BASE)
        self._key, self._base, self._sleep, self._clock = key, base, sleep, clock

    @classmethod
    def from_environment(cls) -> Self | None:
        key = os.environ.get("TINYFISH_API_KEY", "").strip()
        return cls(key, os.environ.get("PATRATA_TINYFISH_URL", "").strip() or _BASE) if key else None

    def render(self, url: str, guard: Guard, limits: Limits) -> str:
        run = self._start(url, limits)
        try:
            ending = self._await(run, limits)
        except FetchError:
            # A run left going may still be charged for.
            with suppress(FetchError):
                self._call("runs/batch/cancel", limits, {"run_ids": [run]})
            raise
        if ending["status"] != "COMPLETED":
            raise self._failure("could not read the page", ending)
        result = ending.get("result")
        result = result if isinstance(result, dict) else {}
        text, verdict = result.get("markdown"), ending.get("schema_validation")
        if result.get("blocked") is True:
            raise self._failure("was shown a captcha or an error instead of the page", {})
        is_invalid = isinstance(verdict, dict) and verdict.get("valid") is False
        if is_invalid or result.get("blocked") is not False or not isinstance(text, str) or not text.strip():
            raise self._failure("did not return the page's text", {})
        if len(text.encode(errors="replace")) > limits.page_bytes:
            raise too_large(limits.page_bytes)
        return text

    def _start(self, url: str, limits: Limits) -> str:
        """Sent once, whatever comes of it: a repeat could start a second run, and a second charge."""
        order = {
            "url": url,
            "goal": _GOAL,
            "output_schema": _SCHEMA,
            "browser_profile": "lite",
            "agent_config": {"max_steps": 30},
        }
        response, reply = self._call("automation/run-async", limits, order)
        run = reply.get("run_id")
        if not (response.is_success and isinstance(run, str) and _RUN_ID.fullmatch(run)):
            raise self._rejection(response.status_code, reply)
        return run

    def _await(self, run: str, limits: Limits) -> dict[str, Any]:
        deadline = self._clock() + limits.tinyfish_seconds
        while self._clock() < deadline:
            wait: float = _POLL_SECONDS
            try:
                response, reply = self._call(f"runs/{run}", limits)
            except FetchError as error:
                # Asking after a run costs nothing, so a lost reply is simply asked for again.
                if error.outcome != "failed":
                    raise
            else:
                if reply.get("status") in ("COMPLETED", "FAILED", "CANCELLED"):
                    return reply
                if 300 <= response.status_code < 500 and response.status_code not in (408, 429):
                    raise self._rejection(response.status_code, reply)
                wait = max(wait, retry_after(response.headers) or 0)
            self._sleep(max(0, min(wait, deadline - self._clock())))
        raise self._failure("took too long to read the page", {})

    def _call(self, path: str, limits: Limits, body: object = None) -> tuple[httpx.Response, dict[str, Any]]:
        request = httpx.Request(
            "GET" if body is None else "POST",
            join(self._base, f"v1/{path}"),
            headers={**HEADERS, "X-API-Key": self._key},
            json=body,
        )
        try:
            with exchange(request, limits.seconds, connect=limits.connect_seconds) as response:
                # JSON may spend six bytes on a three-byte letter.
                return response, json_object(b"".join(chunks(response, 3 * limits.page_bytes)))
        except FetchError as error:
            raise FetchError(error.outcome, f"TinyFish gave no usable answer. {error.reason}") from None

    def _rejection(self, status: int, reply: dict[str, Any]) -> FetchError:
        if status in (401, 402, 403):
            return self._failure("refused the request. Check TINYFISH_API_KEY and the credit left", reply)
        return self._failure(f"did not accept the request (HTTP {status})", reply)

    def _failure(self, what: str, reply: dict[str, Any]) -> FetchError:
        said = complaint(reply.get("error"), self._key)
        return FetchError("failed", f"TinyFish {what}." + (f" It said: {said}" if said else ""))
