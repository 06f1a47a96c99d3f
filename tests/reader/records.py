"""Made-up portal records."""

from patrata.catalogue.scheme import Scheme
from patrata.evidence.myscheme import read_record
from patrata.reader.record import read_scheme
from patrata.rules.formula import status_of
from patrata.rules.profile import read_profile


def record(slug="made-up", eligibility="The applicant must be a farmer.", **more):
    usual = {"name": "Sample Help", "level": "State", "state": "Goa", "target_beneficiaries": ["Individual"]}
    return {"slug": slug, "eligibility": eligibility, **usual, **more}


def row_of(india, text="", **more):
    return read_scheme(read_record(record(eligibility=text or "Ask the office.", **more)), india.pack)


def rejects(india, row, profile):
    vocabulary = india.pack.vocabulary
    rule = Scheme.model_validate(row, context={"facts": india.facts}).when
    return status_of(vocabulary.formula(rule), read_profile(vocabulary, profile).values) == "not_eligible"
