"""Whether everything that a scheme names exists, and whether its rule can be compiled."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import chain

from patrata.catalogue.guide import Guide
from patrata.catalogue.pack import Pack
from patrata.catalogue.places import Document
from patrata.catalogue.scheme import Scheme, citations_of
from patrata.evidence.citation import Citation
from patrata.rules.clauses import clauses_of
from patrata.rules.conditions import NO_CONDITION, Comparison, leaves
from patrata.rules.formula import Test
from patrata.text.names import unknown
from patrata.text.structured import KeyPath

Fault = tuple[KeyPath, str]


def faults_in(scheme: Scheme, pack: Pack, scheme_ids: Collection[str]) -> Iterator[Fault]:
    manifest, facts = pack.manifest, pack.vocabulary.facts
    digests = pack.schemes.digests
    sets = chain(manifest.already_drawn, (name for other in digests.values() for name in other.one_of))
    places = facts[manifest.place].options if manifest.place else {}
    yield from _unknown(("category",), "category", [scheme.category, *scheme.also_under], manifest.categories)
    yield from _unknown(("state",), "state", [scheme.state], places)
    yield from _unknown(("offices",), "office", scheme.offices, pack.offices)
    yield from _unknown(
        ("excludes",), "scheme or set", scheme.excludes, [*scheme_ids, *sets] if scheme.excludes else []
    )
    yield from _unknown(("family",), "scheme", [scheme.family], scheme_ids)
    yield from _unknown(("availability",), "scheme", [spell.by for spell in scheme.availability], scheme_ids)
    if scheme.documents:
        named = (*scheme.documents.needed, *scheme.documents.sometimes)
        yield from _unknown(("documents",), "document", named, pack.documents)
    if (head := digests.get(scheme.family or "")) and head.family_id != head.id:
        yield ("family",), f"{head.id} belongs to the family {head.family_id}; name that one"
    yield from _gateway_faults(scheme, pack)
    yield from _rule_faults(scheme, pack)
    for path, citations in other_citations(scheme):
        yield from _citation_faults(scheme, path, citations)


def faults_in_collections(pack: Pack, scheme_ids: Collection[str]) -> Iterator[str]:
    place = pack.manifest.place
    for first in (name for name in pack.manifest.do_first if name not in scheme_ids):
        yield f"do_first: {unknown('scheme', first, scheme_ids)}"
    for name, collection in pack.manifest.collections.items():
        faults = (
            *_unknown((), "state", [collection.state], pack.vocabulary.facts[place].options if place else {}),
            *_unknown((), "category", collection.categories, pack.manifest.categories),
            *_unknown((), "scheme", collection.schemes, scheme_ids),
        )
        yield from (f"collection {name}: {reason}" for _, reason in faults)


def faults_in_documents(documents: Mapping[str, Document]) -> Iterator[tuple[str, str]]:
    """Each document's name, with a reason."""
    for name, document in documents.items():
        yield from ((name, reason) for _, reason in _unknown((), "document", document.needs, documents))
    try:
        TopologicalSorter({name: document.needs for name, document in documents.items()}).prepare()
    except CycleError as error:
        yield error.args[1][0], f"these need each other first: {', '.join(error.args[1][1:])}; drop one need"


def faults_in_guide(guide: Guide) -> Iterator[Fault]:
    for name, trouble in guide.troubles.items():
        yield from _unknown(("troubles", name, "helplines"), "helpline", trouble.helplines, guide.helplines)


def other_citations(scheme: Scheme) -> Iterator[tuple[KeyPath, tuple[Citation, ...]]]:
    """Every citation that is not a condition's."""
    for outer, benefit in enumerate(scheme.benefits):
        for inner, amount in enumerate(benefit.amounts):
            yield ("benefits", outer, "amounts", inner), amount.cite
    for index, aside in enumerate(scheme.set_aside):
        yield ("set_aside", index), aside.cite
    for index, spell in enumerate(scheme.availability):
        yield ("availability", index), spell.cite
    for index, conflict in enumerate(scheme.conflicts):
        yield ("conflicts", index, "follow"), conflict.follow.cite
        yield ("conflicts", index, "other"), conflict.other.cite
    yield ("unread",), scheme.unread
    if scheme.documents:
        yield ("documents", "cite"), scheme.documents.cite
    for name, source in scheme.sources.items():
        for index, ends in enumerate(source.covers):
            yield ("sources", name, "covers", index), ends


def _unknown(
    path: KeyPath, kind: str, names: Iterable[str | None], known: Collection[str]
) -> Iterator[Fault]:
    return ((path, unknown(kind, name, list(known))) for name in names if name and name not in known)


def _citation_faults(scheme: Scheme, path: KeyPath, citations: Iterable[Citation]) -> Iterator[Fault]:
    for citation in citations:
        kind, known = ("report", scheme.reported) if citation.is_reported else ("source", scheme.sources)
        yield from _unknown(path, kind, [citation.source], known)


def _rule_faults(scheme: Scheme, pack: Pack) -> Iterator[Fault]:
    if scheme.tier == "listed" and scheme.when is not NO_CONDITION:
        yield ("when",), "a listed resource has no conditions; remove them or change its tier"
    if scheme.tier == "encoded" and scheme.when is NO_CONDITION:
        yield (), "an encoded scheme needs conditions under `when`; a resource with none has `tier: listed`"
    for at, condition, _ in scheme.stated_conditions():
        for leaf in leaves(condition):
            path = (*at, *leaf.path)
            try:
                yield from _citation_faults(scheme, path, citations_of(leaf))
            except ValueError as error:
                yield path, str(error)
            if isinstance(leaf, Comparison) and leaf.remedy:
                yield from _unknown((*path, "remedy"), "office", [leaf.remedy.office], pack.offices)
    try:
        clauses_of(pack.vocabulary.formula(scheme.when))
    except ValueError as error:
        yield ("when",), str(error)


def _gateway_faults(scheme: Scheme, pack: Pack) -> Iterator[Fault]:
    if not scheme.gateway:
        return
    if not isinstance(pack.vocabulary.formula(scheme.gateway.grants), Test):
        yield ("gateway", "grants"), "a gateway grants one comparison, such as {fact: documents, has: card}"
    clocks = [name for name, fact in pack.vocabulary.facts.items() if fact.grows]
    yield from _unknown(("gateway", "clock"), "fact that grows", [scheme.gateway.clock], clocks)
