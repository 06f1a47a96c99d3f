"""Results as plain data in one language. Every front end renders this, so they cannot disagree."""

from collections.abc import Iterator

from patrata.catalogue.outcomes import Payment
from patrata.catalogue.pack import Pack
from patrata.screening.directory import document_json
from patrata.screening.explanation import Explainer
from patrata.screening.near_miss import NearMiss
from patrata.screening.plan import Claim, Need, Plan
from patrata.screening.result import Result, Verdicts
from patrata.screening.sheets import Json, Sheet, Sheets
from patrata.screening.wording import amount_text, benefit_text, near_miss_text, no_amount_text
from patrata.text.figures import plain
from patrata.text.language import Language

# What a result says about one person, and so what a scheme's own page leaves out.
_PERSONAL = (
    "status",
    "band",
    "missing",
    "recommended",
    "would_replace",
    "score",
    "to_confirm",
    "near_miss",
    "unlocks",
)


class Reporter:
    def __init__(self, sheets: Sheets, verdicts: Verdicts) -> None:
        self._sheets, self._language, self._pack = sheets, sheets.language, verdicts.edition.pack
        self._explainer = Explainer(sheets, verdicts.profile, verdicts.outcomes)

    def verdict(self, result: Result) -> Json:
        """The result without its reasons, which take ten times as long."""
        score = result.score
        return {
            "id": result.id,
            "name": self._language.pick(result.entry.digest.name),
            "status": result.status,
            "availability": result.availability,
            "tier": result.tier,
            "category": result.entry.digest.categories[0],
            "band": result.band.name.lower(),
            "missing": result.missing,
            "also": result.also,
            "recommended": result.recommended,
            "would_replace": result.would_replace,
            "score": {
                "relevance": score.relevance,
                "fit": score.fit,
                "matches": dict(score.matches),
                "preferences": score.preferences,
                "doubts": score.doubts,
                "worth": score.worth,
            },
        }

    def result(self, result: Result) -> Json:
        sheet = self._sheets[result.entry]
        conditions = self._explainer.reasons(sheet.requirements)
        return {
            **self.verdict(result),
            "benefits": [self._payment(payment, sheet) for payment in result.payments],
            "conditions": conditions,
            "preferences": self._explainer.reasons(sheet.preferences),
            "aimed_at": self._explainer.reasons(sheet.aims),
            "to_confirm": []
            if result.status == "not_eligible"
            else list(dict.fromkeys(_to_confirm(conditions))),
            "near_miss": self.near_miss(result.near_miss) if result.near_miss else None,
            "unlocks": [self.near_miss(way) for way in result.unlocks],
            **sheet.about,
        }

    def scheme(self, result: Result) -> Json:
        """The scheme by itself, from the result of someone of whom nothing is known."""
        report = {key: value for key, value in self.result(result).items() if key not in _PERSONAL}
        return {**report, **self._sheets[result.entry].small_print}

    def _payment(self, payment: Payment, sheet: Sheet) -> Json:
        benefit, language = payment.benefit, self._language
        citations = dict.fromkeys(c for amount in (*payment.amounts, *payment.outdated) for c in amount.cite)
        return {
            "kind": benefit.kind,
            "text": benefit_text(benefit, language),
            "amount": amount_text(payment, language),
            "no_amount": None if payment.amounts else no_amount_text(benefit, language),
            "lowest": payment.lowest or None,
            "highest": payment.highest or None,
            "period": benefit.period,
            "per": benefit.per,
            "up_to": benefit.up_to,
            "reported": any(amount.is_reported for amount in payment.amounts),
            "official_amount": amount_text(Payment(benefit, payment.outdated), language),
            "evidence": sheet.evidence(citations),
        }

    def near_miss(self, way: NearMiss) -> Json:
        pack, language = self._pack, self._language
        remedy, wait, through = (
            way.change and way.change.remedy,
            way.wait,
            pack.schemes[way.gateway or way.id],
        )
        # Where to go next: the remedy's office, else the gateway's, else the scheme's own.
        offices = (remedy.office,) if remedy and remedy.office else through.offices
        months = wait and {"least_months": wait.least_months, "most_months": wait.most_months}
        return {
            "id": way.id,
            "name": language.pick(pack.schemes[way.id].name),
            "would_be": way.would_be,
            "text": near_miss_text(way, pack, language),
            "fact": way.change.fact.name if way.change else wait and wait.fact.name,
            "gateway": way.gateway,
            "wait": {"reach": plain(wait.reach), **months} if wait and months else None,
            "offices": [language.pick(pack.offices[office].name) for office in offices],
            "links": [link.url for link in through.links],
        }


def _to_confirm(reasons: list[Json]) -> Iterator[str]:
    """The confirm points that still count: none on a route that has failed or is not needed."""
    for reason in reasons:
        if reason["kind"] == "confirm":
            yield reason["text"]
        elif reason["outcome"] in ("confirm", "unknown"):
            yield from _to_confirm(reason["parts"])


def plan_json(plan: Plan, pack: Pack, language: Language) -> Json:
    def claim(item: Claim) -> Json:
        return {
            "id": item.result.id,
            "name": language.pick(item.result.scheme.name),
            "member": item.member,
            "amount": amount_text(item.payment, language),
            "yearly": item.payment.yearly_cash,
            "reported": any(amount.is_reported for amount in item.payment.amounts),
        }

    def need(item: Need) -> Json:
        document = document_json(item.document, pack, language)
        return {
            "document": item.document,
            "schemes": list(item.schemes),
            "held": item.held,
            "sometimes": item.sometimes,
            "name": document["name"],
            "needs": document["needs"],
            "how": document["how"] or None,
            "how_source": document["source"] and document["source"]["url"],
        }

    return {
        "yearly_total": plan.yearly_total,
        "currency": language.currency,
        **{
            part: list(map(claim, getattr(plan, part)))
            for part in ("counted", "alternatives", "one_time", "loans", "insurance")
        },
        "checklist": list(map(need, plan.checklist)),
        "key_document": need(plan.key_document) if plan.key_document else None,
        "unlisted": list(plan.unlisted),
        "partly_listed": list(plan.partly_listed),
    }
