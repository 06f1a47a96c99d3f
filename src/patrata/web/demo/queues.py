"""Something in the console's queues. Nothing here is published, or says what a real page holds."""

from datetime import date

from patrata.catalogue.overlay import Key
from patrata.catalogue.pack import Pack
from patrata.catalogue.trial import record_of
from patrata.upkeep.drift import Drift
from patrata.web.accounts.models import User
from patrata.web.console import drafts
from patrata.web.console.models import Draft, Member, Role
from patrata.web.upkeep.models import Candidate, DriftItem, Report

# Publishing a change to a scheme settles its changed pages, so the draft is about another.
_SCHEME, _CHANGED = "pmsby", "pmjjby"
_SITE = "https://example.org"
_FOUND = (
    ("Example Trust scholarship", "A made-up grant for college fees.", Candidate.State.PENDING, ""),
    ("Sample Foundation tool kit", "A made-up kit for new tailors.", Candidate.State.PENDING, ""),
    ("Example lucky draw", "Pay a fee to claim a made-up prize.", Candidate.State.SCAM, "It asks for a fee."),
)


def fill_queues(pack: Pack, today: date) -> None:
    name = pack.manifest.id
    _draft_for_review(pack)
    Report.objects.create(
        pack=name,
        scheme=_SCHEME,
        topic=Report.Topic.APPLYING,
        text="A made-up report: the branch asked me for one more photograph.",
        language="en",
        made=today,
    )
    for number, (title, passage, state, reason) in enumerate(_FOUND, 1):
        Candidate.objects.create(
            pack=name,
            key=f"demo-{number}",
            hub="A made-up list",
            hub_url=f"{_SITE}/list",
            name=title,
            url=f"{_SITE}/list/{number}",
            passage=passage,
            state=state,
            reason=reason,
        )
    wording = ("This made-up page asks for one photograph.", "This made-up page asks for two photographs.")
    drift = Drift(_CHANGED, "demo", pairs=(wording,))
    DriftItem.objects.create(
        pack=name, scheme=_CHANGED, url=f"{_SITE}/changed", key=drift.key, diff=drift.as_json(), found=today
    )


def _draft_for_review(pack: Pack) -> None:
    """By someone else, because nobody signs off their own work."""
    editor = User.objects.create(email="editor@example.org")
    Member.objects.create(user=editor, role=Role.EDITOR, name="Example Editor")
    key = Key("schemes", _SCHEME)
    record = record_of(pack, key) or {}
    steps = [*record.get("steps", ()), {"en": "A made-up step, to show a change.", "hi": "नमूने का एक चरण।"}]
    draft = drafts.start(pack, editor, "A made-up change to review", {key: {**record, "steps": steps}})
    Draft.objects.filter(pk=draft.pk).update(state=Draft.State.REVIEW)
