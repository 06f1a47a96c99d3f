"""Results as plain data in one language. Every front end renders this, so they cannot disagree."""

from dataclasses import asdict
from typing import Any

from patrata.catalogue.outcomes import Payment
from patrata.catalogue.pack import Pack
from patrata.catalogue.scheme import Scheme
from patrata.evidence.store import Snapshots
from patrata.rules.phrasing import condition_text
from patrata.screening.explanation import Explainer
from patrata.screening.near_miss import NearMiss
from patrata.screening.plan import Claim, Need, Plan
from patrata.screening.result import Result
from patrata.screening.wording import amount_text, availability_text, near_miss_text, provenance_text
from patrata.text.figures import plain
from patrata.text.language import Language

Json = dict[str, Any]


def result_json(result: Result, lang: str, snapshots: Snapshots | None) -> Json:
    pack, scheme, score = result.verdicts.edition.pack, result.scheme, result.score
    explainer = result.explainer(lang, snapshots)
    language, standing = explainer.language, result.entry.standing
    return {
        "id": result.id,
        "name": language.pick(scheme.name),
        "status": result.status,
        "availability": result.availability,
        "tier": result.tier,
        "missing": result.missing,
        "also": result.also,
        "recommended": result.recommended,
        "score": {
            "relevance": score.relevance,
            "fit": score.fit,
            "matches": dict(score.matches),
            "preferences": score.preferences,
            "doubts": score.doubts,
            "worth": score.worth,
        },
        "availability_note": availability_text(standing, pack, language),
        "replaced_by": standing.spell.by if standing.spell else None,
        "benefits": [_payment_json(payment, explainer) for payment in result.payments],
        "conditions": _plain([asdict(reason) for reason in result.explain(lang, snapshots)]),
        "preferences": _plain(
            [asdict(explainer.reason(preference)) for preference in result.entry.preferences]
        ),
        "to_confirm": list(dict.fromkeys(condition_text(language, point) for point in result.to_confirm)),
        "near_miss": near_miss_json(result.near_miss, pack, language) if result.near_miss else None,
        "unlocks": [near_miss_json(way, pack, language) for way in result.unlocks],
        **scheme_json(scheme, pack, language),
    }


def scheme_json(scheme: Scheme, pack: Pack, language: Language) -> Json:
    """What is the same for everyone."""
    pick = language.pick
    return {
        "summary": pick(scheme.summary),
        "category": scheme.category,
        "state": scheme.state,
        "authority": pick(scheme.authority),
        "documents": _documents_json(scheme, pack, language),
        "steps": [pick(step) for step in scheme.steps],
        "offices": [pick(pack.offices[office].name) for office in scheme.offices],
        "links": [{"url": link.url, "label": pick(link.label)} for link in scheme.links],
        "sources": [{"url": s.url, "title": s.title, "copied": s.copied} for s in scheme.sources.values()],
        "reported": [{"text": pick(r.text), "url": r.url, "date": r.date} for r in scheme.reported.values()],
        "encoded_by": scheme.encoded_by,
        "review": {"by": scheme.review.by, "on": scheme.review.on.isoformat()} if scheme.review else None,
        "provenance": provenance_text(scheme, language),
    }


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value


def _documents_json(scheme: Scheme, pack: Pack, language: Language) -> Json | None:
    listed = scheme.documents
    if not listed:
        return None
    return {
        "needed": [language.pick(pack.documents[name].name) for name in listed.needed],
        "sometimes": [language.pick(pack.documents[name].name) for name in listed.sometimes],
        "complete": listed.complete,
        "reported": any(citation.is_reported for citation in listed.cite),
    }


def _payment_json(payment: Payment, explainer: Explainer) -> Json:
    benefit, language = payment.benefit, explainer.language
    citations = tuple(
        dict.fromkeys(c for amount in (*payment.amounts, *payment.outdated) for c in amount.cite)
    )
    return {
        "kind": benefit.kind,
        "text": language.pick(benefit.text),
        "amount": amount_text(payment, language),
        "lowest": payment.lowest or None,
        "highest": payment.highest or None,
        "period": benefit.period,
        "per": benefit.per,
        "up_to": benefit.up_to,
        "reported": any(amount.is_reported for amount in payment.amounts),
        "official_amount": amount_text(Payment(benefit, payment.outdated), language),
        "evidence": [asdict(evidence) for evidence in explainer.evidence(citations)],
    }


def near_miss_json(way: NearMiss, pack: Pack, language: Language) -> Json:
    remedy, wait = way.change.remedy if way.change else None, way.wait
    # Where to go next: the remedy's office, else the gateway's, else the scheme's own.
    offices = (remedy.office,) if remedy and remedy.office else pack.schemes[way.gateway or way.id].offices
    return {
        "id": way.id,
        "name": language.pick(pack.schemes[way.id].name),
        "would_be": way.would_be,
        "text": near_miss_text(way, pack, language),
        "fact": way.change.fact.name if way.change else wait and wait.fact.name,
        "gateway": way.gateway,
        "wait": wait
        and {"reach": plain(wait.reach), "least_months": wait.least_months, "most_months": wait.most_months},
        "offices": [language.pick(pack.offices[office].name) for office in offices],
        "links": [link.url for link in pack.schemes[way.gateway or way.id].links],
    }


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
        document = pack.documents[item.document]
        return {
            **_plain(asdict(item)),
            "name": language.pick(document.name),
            "how": language.pick(document.how) or None,
            "how_source": document.source.url if document.source else None,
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
