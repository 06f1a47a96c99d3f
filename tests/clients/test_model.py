import json
import traceback
from itertools import repeat
from typing import Literal

import pytest
from pydantic import BaseModel, Field

from patrata.clients.model import Model, ModelError, ModelSettings
from patrata.clients.shapes import strict_schema
from patrata.errors import InputError
from tests.sites import ModelServer, Reply, as_json

KEY = "sk-Zq81xKw7Lm/Vb42"
HELLO = [{"role": "user", "content": "I am 62."}]


class Person(BaseModel):
    age: int | None = Field(None, ge=0)


@pytest.fixture
def server():
    with ModelServer() as started:
        started.usual = {"age": 62}
        yield started


@pytest.fixture
def model(server, clock):
    return Model(ModelSettings(server.base, "small", KEY, "vectors"), sleep=clock.sleep, clock=clock)


def failure(call, *arguments):
    with pytest.raises(ModelError) as caught:
        list(call(*arguments) or ())
    return "".join(traceback.format_exception(caught.value))


def events(*lines):
    data = "".join(f"{line}\r\n\r\n" for line in lines).encode()
    return Reply([data[n : n + 1] for n in range(len(data))], content_type="text/event-stream")


def delta(text):
    return "data: " + json.dumps({"choices": [{"delta": {"content": text}}]}, ensure_ascii=False)


def test_settings_come_from_the_environment_and_hide_the_key(server, monkeypatch):
    assert ModelSettings.from_environment() is None
    server.configure(monkeypatch, key=KEY)
    settings = ModelSettings.from_environment()
    assert (settings.key, settings.length_field, KEY in repr(settings)) == (KEY, "max_tokens", False)
    assert ModelSettings("https://api.openai.com/v1", "m").length_field == "max_completion_tokens"
    for name, bad in (
        ("_URL", f"http://me:{KEY}@a"),
        ("", ""),
        ("_KEY", f"{KEY}\nx"),
        ("_LENGTH_FIELD", "n"),
    ):
        server.configure(monkeypatch)
        monkeypatch.setenv(f"PATRATA_MODEL{name}", bad)
        with pytest.raises(InputError, match=f"PATRATA_MODEL{name}") as caught:
            ModelSettings.from_environment()
        assert KEY not in str(caught.value)


def test_schemas_are_strict_and_hold_no_references():
    class Home(BaseModel):
        title: Literal["a", "b"] = "a"
        people: list[Person]

    class Tree(BaseModel):
        branches: list["Tree"]

    class Loose(BaseModel):
        values: dict[str, int]

    schema = strict_schema(Home)
    assert schema["required"] == ["title", "people"]
    assert schema["properties"]["people"]["items"] == {
        "type": "object",
        "properties": {"age": {"anyOf": [{"type": "integer", "minimum": 0}, {"type": "null"}]}},
        "required": ["age"],
        "additionalProperties": False,
    }
    for shape in (Tree, Loose):
        with pytest.raises(TypeError):
            strict_schema(shape)


def test_an_answer_is_asked_for_by_schema(server, model):
    assert model.ask(HELLO, Person, max_tokens=50) == Person(age=62)
    request = server.requests[0]
    form = {"name": "Person", "strict": True, "schema": strict_schema(Person)}
    assert (request.json["response_format"]["json_schema"], request.json["max_tokens"]) == (form, 50)
    assert '"age"' in request.json["messages"][0]["content"]
    assert request.headers["Authorization"] == f"Bearer {KEY}"
    server.say('<think>Hm.</think>\n```json\n{"age": 3}\n```')
    assert model.ask(HELLO, Person).age == 3


def test_a_bad_answer_is_an_error_but_no_outage(server, model):
    whole = {"content": '{"age": 1}'}
    for answer, words in (
        ("Sixty-two", "form"),
        ({"age": -1}, "form"),
        (as_json({"choices": [{"message": {"content": None, "refusal": "No"}}]}), "declined"),
        (as_json({"choices": [{"message": whole, "finish_reason": "length"}]}), "cut off"),
        (as_json({"choices": [{"message": whole, "finish_reason": "content_filter"}]}), "filter"),
        (as_json({"error": {"message": "Too many words"}}, 400), "Too many words"),
    ):
        server.say(answer)
        with pytest.raises(ModelError, match=words):
            model.ask(HELLO, Person)
    assert (len(server.requests), model.is_paused) == (6, False)


def test_three_retries_back_off(server, model, clock):
    server.fail(503, times=4)
    assert "503" in failure(model.ask, HELLO, Person)
    assert len(server.requests) == 4
    assert 0 < clock.sleeps[0] < clock.sleeps[1] < clock.sleeps[2]


def test_retry_after_is_honoured(server, model, clock):
    server.fail(429, headers={"Retry-After": 7})
    server.fail(429, headers={"Retry-After": 7, "retry-after-ms": 250})
    server.say(None)
    assert (model.ask(HELLO, Person).age, clock.sleeps[:2]) == (62, [7, 0.25])


def test_what_would_fail_again_is_not_repeated_and_redirects_are_not_followed(server, other, model):
    server.fail(429, type="insufficient_quota")
    server.fail(429, headers={"Retry-After": 3600})
    server.fail(401)
    server.say(Reply("", 307, {"Location": other.url()}), Reply("<p>Hi"), Reply(repeat(b" " * 65536)))
    for words in ("credit", "429", "Check the key", "Redirects", "Check the address", "larger"):
        with pytest.raises(ModelError, match=words):
            model.test()
    assert (len(server.requests), other.requests) == (6, [])


def test_a_dripped_reply_meets_the_deadline(server, clock):
    server.usual = lambda _: Reply(server.drip())
    with pytest.raises(ModelError, match="too long"):
        Model(ModelSettings(server.base, "small"), seconds=0.05, sleep=clock.sleep).test()


def test_an_option_that_the_server_rejects_is_left_out(server, model):
    server.fail(400, "reasoning_effort must be low or high")
    assert [model.ask(HELLO, Person).age for _ in range(2)] == [62, 62]
    assert ["reasoning_effort" in request.json for request in server.requests] == [True, False, False]


def test_an_echoed_key_is_never_shown(server, model):
    server.fail(401, f"Wrong: {KEY}, sk-Z***Vb42, {KEY.replace('/', '%2F')}")
    shown = failure(model.ask, HELLO, Person)
    assert ("Wrong: [key]" in shown, "Vb42" in shown) == (True, False)
    server.say({"age": KEY}, f"It is {KEY}, sk")
    assert "Vb42" not in failure(model.ask, HELLO, Person)
    assert "".join(model.stream(HELLO)) == "It is [key], sk"


def test_the_breaker_opens_and_lets_one_call_through_later(server, model, clock):
    server.fail(401, times=3)
    server.fail(503)
    assert ["paused after" in failure(model.ask, HELLO, Person) for _ in range(4)] == [False] * 3 + [True]
    clock.sleep(60)
    assert not model.is_paused
    assert "503" in failure(model.ask, HELLO, Person)
    assert (model.is_paused, len(server.requests)) == (True, 4)
    clock.sleep(60)
    probe = model.stream(HELLO)
    next(probe)
    assert "paused after" in failure(model.ask, HELLO, Person)
    list(probe)
    assert model.ask(HELLO, Person).age == 62


def test_only_failures_in_a_row_count_and_a_test_ends_the_pause(server, model):
    for times in (2, 2, 3):
        assert model.ask(HELLO, Person).age == 62
        server.fail(401, times=times)
        for _ in range(times):
            failure(model.ask, HELLO, Person)
    assert model.is_paused
    model.test()
    assert (model.is_paused, server.requests[-1].path) == (False, "/v1/embeddings")


def test_a_stream_skips_comments_and_counts(server, model):
    server.fail(503)
    server.say(events(": wait", delta("पें\u2028"), delta("शन"), 'data: {"choices": []}', "data: [DONE]"))
    assert list(model.stream(HELLO)) == ["पें\u2028", "शन"]


@pytest.mark.parametrize("ending", [": gone", 'data: {"error": {"message": "Full"}}', "data: {"])
def test_a_broken_stream_is_an_error_and_is_not_started_again(server, model, ending):
    server.say(events(delta("Hi"), ending))
    pieces = model.stream(HELLO)
    assert next(pieces) == "Hi"
    with pytest.raises(ModelError):
        next(pieces)
    assert len(server.requests) == 1


def test_embeddings_come_in_order_and_are_checked(server, model):
    server.embedding = lambda text: [len(text), 0.5]
    assert model.embed(["x" * n for n in range(1, 41)]) == [[n, 0.5] for n in range(1, 41)]
    assert [request.json["encoding_format"] for request in server.requests] == ["float"] * 2
    rows = [{"index": 1, "embedding": [2]}, {"index": 0, "embedding": [1]}]
    server.route("/v1/embeddings", lambda _: as_json({"data": rows}))
    assert model.embed(["a", "b"]) == [[1], [2]]
    for bad in ("AAAA", [], [float("nan")], ["1"], [1, 2]):
        rows[0]["embedding"] = bad
        with pytest.raises(ModelError, match="embedding"):
            model.embed(["a", "b"])
