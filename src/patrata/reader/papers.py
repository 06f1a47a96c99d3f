"""The pack's documents that a record's list names."""

from collections.abc import Collection
from typing import Any

from patrata.evidence.snapshot import Snapshot
from patrata.reader.outline import cite_of
from patrata.reader.terms import plain_text, words

# The first that a line matches is taken: "Proof of age (birth certificate or Aadhaar)" is one document.
_PAPERS = [
    (name, words(pattern))
    for name, pattern in {
        "identity_proof": r"(?:identity|id) proof|proof of identi\w+",
        "address_proof": r"(?:address|residence|residential) proof|proof of (?:address|residence)",
        "age_proof": r"age (?:proof|certificate)|proof of (?:age|date of birth)",
        "jan_aadhaar": r"jan[ -]?aa?dhaa?r|bhamashah",
        "bank_account": r"pass ?book|bank (?:account|details)|cancelled cheque",
        "aadhaar": r"aa?dhaa?r",
        "photo": r"passport[ -]size\w*|photo(?:graph)?s?(?! (?:of the (?!applicant)|id|cop))",
        "pan_card": r"pan card",
        "voter_id": r"voter'?s? (?:id|card|identity)",
        "bpl_card": r"bpl (?:card|certificate|ration card)",
        "ration_card": r"ration card",
        "land_record": r"land (?:records?|documents?|ownership)|7[/-]12|khatauni|khasra|jamabandi",
        "job_card": r"job card",
        "income_certificate": r"income (?:certificate|proof)|proof of income",
        "caste_certificate": r"(?:caste|community|category|tribe) certificate",
        "domicile_certificate": r"(?:domicile|residence|nativity|residential) certificate",
        "disability_certificate": r"disability certificate|certificate of disability|udid",
        "birth_certificate": r"birth certificate",
        "death_certificate": r"death certificate",
        "marriage_proof": r"marriage (?:registration )?certificate",
        "school_certificate": r"mark ?sheets?|educational (?:qualification )?certificates?",
        "project_report": r"project report",
        "mobile_number": r"mobile (?:number|no)",
    }.items()
]
_SOMETIMES = words(r"if|in case|where(?:ver)? applicable|optional|only for|for (?:sc|st|obc|widow|disabled)")


def read_documents(snapshot: Snapshot, known: Collection[str]) -> dict[str, Any] | None:
    clauses = [clause for clause in snapshot.clauses if clause.section == "documents"]
    needed: dict[str, bool] = {}
    for text in (plain_text(clause.text) for clause in clauses):
        named = [name for name, pattern in _PAPERS if name in known and pattern.search(text)]
        if named:
            choice = len(named) > 1 and not named[0].endswith("_proof")
            # An "or" in brackets only lists what will do for this one document.
            optional = choice or _SOMETIMES.search(text) or " or " in text.partition("(")[0]
            needed[named[0]] = needed.get(named[0], False) or not optional
    if not any(needed.values()):
        return None
    sometimes = [name for name, always in needed.items() if not always]
    return {
        "needed": [name for name, always in needed.items() if always],
        **({"sometimes": sometimes} if sometimes else {}),
        "cite": cite_of(snapshot.between(clauses[0], clauses[-1])),
    }
