from typing import get_args

import pytest
from pydantic import BaseModel

from patrata.catalogue.places import Document, Hub, Office
from patrata.catalogue.scheme import Scheme
from patrata.rules.facts import Fact
from patrata.web.console.outline import OUTLINES

MODELS = {"schemes": Scheme, "facts": Fact, "documents": Document, "offices": Office, "hubs": Hub}
# The console sets the first three itself.
NOT_TYPED = {"schemes": {"id", "review", "watch"}, "facts": {"name"}}


def model_in(annotation):
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(model_in, get_args(annotation))), None)


def compare(part, model, left_out=()):
    while part.widget in ("list", "map"):
        part = part.parts[0]
    if part.widget == "group":
        assert {each.key for each in part.parts} == set(model.model_fields) - set(left_out), part.label
        for each in part.parts:
            compare(each, model_in(model.model_fields[each.key].annotation))


@pytest.mark.parametrize("kind", MODELS)
def test_the_form_has_a_field_for_every_key_of_a_record(kind):
    compare(OUTLINES[kind].whole, MODELS[kind], NOT_TYPED.get(kind, ()))
