"""The sentences that results are made of."""

from collections.abc import Mapping
from datetime import date
from functools import lru_cache
from typing import Any

from babel import dates

from patrata.catalogue.benefit import Benefit
from patrata.catalogue.outcomes import Payment
from patrata.catalogue.pack import Pack
from patrata.catalogue.scheme import Scheme, Source, Standing, Watch
from patrata.rules.formula import Status
from patrata.rules.phrasing import condition_text, limit, quantity, with_period
from patrata.screening.near_miss import NearMiss, Wait
from patrata.text.language import Language


def notice(language: Language, pack: Pack | None = None) -> str:
    general = language.say(
        "Patrata is a screening aid, not a government service and not legal advice. "
        "The office that runs a scheme decides."
    )
    return f"{general} {language.pick(pack.manifest.notice)}".strip() if pack else general


def source_label(source: Source, language: Language) -> str:
    label = {
        "law": language.say("The law"),
        "order": language.say("Government order or guideline"),
        "page": language.say("Official page"),
        "unofficial": language.say("Unofficial page"),
    }[source.kind]
    return f"{label} ({language.say('second-hand transcription')})" if source.transcribed else label


def fallback_text(scheme: Scheme, language: Language) -> str | None:
    if not scheme.is_written_in(language.code):
        return language.say("This scheme's details are not translated yet, so they are in English.")
    return None


def status_text(status: Status, language: Language) -> str:
    return {
        "eligible": language.say("You appear to qualify"),
        "to_confirm": language.say("A few points to confirm"),
        "needs_info": language.say("We need to know more"),
        "undetermined": language.say("Other help"),
        "not_eligible": language.say("Not matched"),
    }[status]


def amount_text(payment: Payment, language: Language) -> str | None:
    if not payment.amounts:
        return None
    benefit, text = payment.benefit, language.money(payment.highest)
    if benefit.up_to:
        text = limit(language, "at_most", text)
    elif payment.lowest != payment.highest:
        text = language.say("{low} to {high}", low=language.money(payment.lowest), high=text)
    if benefit.period != "once":
        text = with_period(language, text, benefit.period)
    return language.say("{amount} for the household", amount=text) if benefit.per == "household" else text


@lru_cache(maxsize=4096)
def dated(text: str | None, language: Language) -> str:
    """A day, a month or a year, in words."""
    if not text:
        return language.say("undated")
    if len(text) == len("2025-06"):
        return dates.format_skeleton("yMMMM", date.fromisoformat(f"{text}-01"), locale=language.locale)
    return language.date(date.fromisoformat(text)) if len(text) > len("2025") else text


def provenance_text(scheme: Scheme, language: Language) -> str:
    """How the rules were made, who checked them, and how old the source copy is."""
    if scheme.tier == "listed":
        return language.say("A listed resource: Patrata has no rules for it.")
    if scheme.tier == "machine_read":
        parts = [language.say("Rules machine-read from part of the official text.")]
    elif scheme.encoded_by == "model":
        parts = [language.say("Rules model-encoded.")]
    else:
        parts = [language.say("Rules encoded by an editor.")]
    if scheme.review:
        parts.append(
            language.say(
                "Signed off by {name} on {date}.", name=scheme.review.by, date=language.date(scheme.review.on)
            )
        )
    else:
        parts.append(language.say("No person has reviewed them."))
    if copied := min((source.copied for source in scheme.sources.values() if source.copied), default=None):
        parts.append(language.say("Source copy: {date}.", date=dated(copied, language)))
    elif not scheme.sources:
        parts.append(language.say("They rest on reports, with no official text."))
    if any(source.transcribed for source in scheme.sources.values()):
        parts.append(language.say("They rest on a second-hand transcription, which nobody has checked."))
    return " ".join(parts)


def availability_text(standing: Standing, watch: Watch | None, pack: Pack, language: Language) -> str | None:
    """None for a scheme that is simply open."""
    spell, parts = standing.spell, []
    if spell and spell.by:
        parts.append(language.say("Replaced by {name}.", name=language.pick(pack.schemes[spell.by].name)))
    elif watch and watch.is_gone and not spell:
        parts.append(language.say("Its official page is gone, so it may have ended."))
    elif standing.ended:
        parts.append(language.say("Closed after {date}.", date=language.date(standing.ended)))
    elif standing.availability == "closed":
        parts.append(language.say("Not taking applications."))
    elif standing.availability == "unknown":
        parts.append(language.say("We do not know whether it is taking applications."))
    elif spell and spell.until:
        parts.append(language.say("Open until {date}.", date=language.date(spell.until)))
    if standing.opens and not standing.is_claimable:
        parts.append(language.say("Opens on {date}.", date=language.date(standing.opens)))
    if spell and spell.note:
        parts.append(language.pick(spell.note))
    if parts and spell and spell.cite and all(citation.is_reported for citation in spell.cite):
        parts.append(language.say("This is reported, not from the official page."))
    if watch and watch.drifted:
        parts.append(
            language.say("The official page has changed since we read it. Check it before you apply.")
        )
    return " ".join(parts) or None


def near_miss_text(way: NearMiss, pack: Pack, language: Language) -> str:
    parts = []
    if way.change and way.change.remedy:
        parts.append(language.pick(way.change.remedy.text))
    elif way.change:
        parts.append(
            language.say("You lack this: {condition}.", condition=condition_text(language, way.change))
        )
    if way.gateway:
        parts.append(
            language.say("You can get it through {name}.", name=language.pick(pack.schemes[way.gateway].name))
        )
    if way.wait and way.change:
        parts.append(language.say("After that you must wait {time}.", time=_duration(way.wait, language)))
    elif way.wait:
        fact = way.wait.fact
        needed = f"{language.pick(fact.label)}: {quantity(language, way.wait.reach, fact.unit)}"
        parts.append(
            language.say(
                "You reach its limit in about {time} ({needed}).",
                time=_duration(way.wait, language),
                needed=needed,
            )
        )
    if way.would_be == "eligible":
        parts.append(language.say("Then you would appear to qualify."))
    elif way.would_be == "to_confirm":
        parts.append(language.say("Then only a few points would be left to confirm."))
    else:
        parts.append(language.say("Then it would depend on answers that you have not given yet."))
    return " ".join(parts)


def _duration(wait: Wait, language: Language) -> str:
    least, most = wait.least_months, wait.most_months
    in_years = least % 12 == 0 and most % 12 == 0
    if in_years:
        least, most = least // 12, most // 12
    longest = quantity(language, most, "year" if in_years else "month")
    return (
        longest
        if least == most
        else language.say("{low} to {high}", low=language.number(least), high=longest)
    )


def documents_text(scheme: Scheme, language: Language) -> str | None:
    """The caution that goes with a list of documents, or stands for one. None for a full official list."""
    listed = scheme.documents
    if scheme.tier == "machine_read":
        if listed:
            return language.say("The official list may name more, so check it.")
        return language.say("We have no list. Check the official page before you go.")
    if not listed:
        return language.say("No list is published. Ask before you go.")
    if any(citation.is_reported for citation in listed.cite):
        return language.say("This list is reported, so ask whether more are needed.")
    return (
        None
        if listed.complete
        else language.say("No full list is published, so ask whether more are needed.")
    )


def unread_text(count: int, language: Language) -> str:
    return language.count(
        "Check {n} more point in the official rules.", "Check {n} more points in the official rules.", count
    )


def benefit_text(benefit: Benefit, language: Language) -> str:
    kinds = {
        "cash": language.say("Money"),
        "in_kind": language.say("Goods or equipment"),
        "loan": language.say("A loan"),
        "insurance": language.say("Insurance cover"),
        "work": language.say("Paid work"),
        "savings": language.say("A savings scheme"),
        "service": language.say("A service, training or other help"),
    }
    return language.pick(benefit.text) or kinds[benefit.kind]


def no_amount_text(benefit: Benefit, language: Language) -> str | None:
    """What stands in place of a sum of money that is not known."""
    if benefit.kind not in ("cash", "loan", "insurance"):
        return None
    if benefit.text:
        return language.say("no fixed amount is published")
    return language.say("see the official page for the amount")


def benefit_line(benefit: Mapping[str, Any], language: Language) -> str:
    """A reported benefit in one line, saying where its amount comes from."""
    say, text = language.say, str(benefit["text"]).rstrip(".।")
    if benefit["amount"]:
        text += f": {benefit['amount']}"
    elif benefit["no_amount"]:
        text += f" ({benefit['no_amount']})"
    if benefit["official_amount"]:
        return (
            text + " " + say("(reported; the official page says {amount})", amount=benefit["official_amount"])
        )
    return text + " " + say("(reported)") if benefit["reported"] else text


def conflict_line(conflict: Mapping[str, Any], language: Language) -> str:
    sides = {"follow": language.say("We follow this:"), "other": language.say("Also published:")}
    said = (f"{title} {conflict[side]['text']} ({conflict[side]['source']})" for side, title in sides.items())
    return " ".join((*said, conflict["why"]))


def documents_line(result: Mapping[str, Any], language: Language) -> str:
    documents = result["documents"]
    if not documents:
        return str(result["no_documents"])
    sometimes = documents["sometimes"] and language.say(
        "In some cases: {names}.", names="; ".join(documents["sometimes"])
    )
    needed = language.say("{names}.", names="; ".join(documents["needed"]))
    return " ".join(filter(None, (needed, sometimes, documents["note"])))
