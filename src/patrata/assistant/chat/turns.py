"""One turn of the chat. Nothing is kept between turns: the reply carries the context."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Any

from patrata.assistant.chat.composing import Composer
from patrata.assistant.chat.cues import levelled, respelt, words_in
from patrata.assistant.chat.hearing import combined, consistent, hear
from patrata.assistant.chat.routing import (
    Intent,
    after_yes_or_no,
    asks_for,
    intent_of,
    is_unsure,
    language_asked_for,
    language_of,
    without_cues,
    yes_or_no,
)
from patrata.assistant.chat.values import MAX_MESSAGE, Context, Reply
from patrata.assistant.search import MAX_QUERY, MAX_WORDS, Found, search
from patrata.clients.model import Model
from patrata.errors import InputError, ProfileError
from patrata.evidence.store import Snapshots
from patrata.rules.profile import read_profile
from patrata.screening.catalogue import Catalogue
from patrata.screening.question import Answers, Question
from patrata.screening.replies import read_reply
from patrata.text.secrets import masked


@dataclass(frozen=True)
class Assistant:
    catalogue: Catalogue
    model: Model | None = None
    as_of: date | None = None
    snapshots: Snapshots | None = None

    def reply(
        self,
        message: str,
        lang: str | None = None,
        context: Context | None = None,
        picked: Sequence[int] | None = None,
    ) -> Reply:
        """`picked` answers the last reply's question by the positions of its choices."""
        if len(message) > MAX_MESSAGE:
            raise InputError(f"A message can have {MAX_MESSAGE} characters. Send a shorter one.")
        if not message.strip() and picked is None:
            raise InputError("The message is empty. Say what you need, or name a scheme.")
        pack, context = self.catalogue.pack, context or Context()
        read_profile(pack.vocabulary, context.profile)
        known = {
            "scheme": context.scheme if context.scheme in pack.schemes else None,
            "shown": tuple(name for name in context.shown if name in pack.schemes),
            "heard": consistent(pack, {n: a for n, a in context.heard.items() if n in pack.vocabulary.facts}),
        }
        offered = pack.manifest.all_languages
        asked_for = language_asked_for(message, offered)
        language = pack.language(asked_for or language_of(message, lang, offered))
        composer = Composer(self.catalogue, language, self.as_of, self.snapshots, self.model)
        turn = _Turn(composer, context.model_copy(update=known))
        # ID numbers go neither to a model nor back in the context.
        return turn.again() if asked_for else turn.take(masked(message).strip(), picked)


class _Turn:
    def __init__(self, composer: Composer, context: Context) -> None:
        self._composer, self._context = composer, context
        self._catalogue, self._language = composer.catalogue, composer.language
        self._pack = composer.catalogue.pack

    def _note(self, **changes: Any) -> None:
        self._context = self._context.model_copy(update=changes)

    def again(self) -> Reply:
        """Where the conversation stands, for someone who has changed its language."""
        context = self._context
        if context.heard:
            return self._composer.confirming(context)
        if context.asking:
            return self._go_on()
        if context.scheme:
            return self._composer.about(context.scheme, (), "", context)
        return (
            self._answer(context.topic) if context.topic else self._composer.small_talk("greeting", context)
        )

    def take(self, message: str, picked: Sequence[int] | None) -> Reply:
        context, say = self._context, self._language.say
        if asks_for("afresh", say("Start again"), message):
            return self._composer.afresh()
        if asks_for("person", say("Talk to a person"), message):
            return self._composer.no_person(context)
        if context.heard and (settled := self._settle(message)):
            return settled
        question = self._composer.question(self._context)
        if question and (answers := self._read(question, message, picked)) is not None:
            try:
                read_profile(self._pack.vocabulary, combined(self._context.profile, answers))
            except ProfileError:
                return self._ask_again(say("That does not fit with an earlier answer. Check both."))
            self._note(profile=combined(self._context.profile, answers))
            return self._go_on()
        if not message:
            raise InputError("No question is waiting for that choice. Send a message.")
        reply = self._hear(message)
        is_a_nod = reply.route == "greeting" and yes_or_no(message, self._language) is not None
        if question and (reply.route == "out_of_scope" or is_a_nod) and len(words_in(message)) <= 3:
            self._context = context
            return self._ask_again(say("That answer cannot be used."))
        return reply

    def _settle(self, message: str) -> Reply | None:
        """For facts that wait for a yes. None if the message states more, or is about something else."""
        context, say = self._context, self._language.say
        if hear(self._catalogue, message).answers:
            return None
        agrees, (opening, rest) = yes_or_no(message, self._language), after_yes_or_no(message)
        if agrees or (opening and agrees is None and not is_unsure(message, self._language)):
            self._learn(context.heard)
            asks_more = not agrees or self._search(rest).needs
            return self._answer(rest if asks_more else context.pending, is_screening=True)
        # "No, Jharkhand" corrects one fact, and "no Aadhaar" or "widow pension" corrects none.
        corrected = hear(self._catalogue, f"i am {rest}").answers
        is_changed = any(context.heard.get(name, answer) != answer for name, answer in corrected.items())
        if is_changed and len(words_in(rest)) <= 3:
            return self._hear(f"i am {rest}")
        self._note(heard={}, pending="")
        if agrees is None and not is_unsure(message, self._language):
            return None
        return self._composer.reply(
            "eligibility",
            [say("Then I will not use it. Say it another way, or let me ask.")],
            self._context,
            suggestions=(say("Can I get it?") if context.scheme else say("What can I get?"),),
        )

    def _read(self, question: Question, message: str, picked: Sequence[int] | None) -> Answers | None:
        """None if the message is no answer to the question."""
        if picked is not None:
            try:
                return question.answer(picked)
            except ValueError as error:
                raise InputError(f"That is no answer to the question: {error}.") from None
        if is_unsure(message, self._language):
            return question.dont_know
        fact, agrees = question.choices[0].fact, yes_or_no(message, self._language)
        if agrees is not None and question.kind == "choice" and fact.type == "yes_no":
            return {fact.name: agrees}
        if question.kind == "ticks" and (agrees is False or (agrees and len(question.choices) == 1)):
            return question.answer([0] if agrees else [])
        for position, choice in enumerate(question.choices):
            if levelled(choice.text(self._language)) == levelled(message):
                return question.answer([position])
        with suppress(ValueError, ProfileError):
            answers = read_reply(question, message)
            read_profile(self._pack.vocabulary, answers)
            return answers
        # "I am 62" or "bihar me" says only what was asked, so it needs no confirming.
        heard = hear(self._catalogue, f"i am {message}").answers
        return heard if heard and set(heard) <= set(question.facts) and question.kind != "ticks" else None

    def _learn(self, answers: Answers) -> None:
        """What was just said outranks an earlier answer that it contradicts."""
        merged = combined(self._context.profile, answers)
        newest_first = {**{name: merged[name] for name in answers}, **merged}
        self._note(profile=consistent(self._pack, newest_first), heard={})

    def _ask_again(self, reason: str) -> Reply:
        return self._composer.asking(reason, self._context)

    def _go_on(self) -> Reply:
        context = self._context
        if context.asking == "first":
            return self._after_first()
        if context.asking == "scheme" and context.scheme:
            return self._composer.verdict(context.scheme, context)
        return self._composer.results(self._search(context.topic) if context.topic else None, context)

    def _after_first(self) -> Reply:
        """Back to what they asked. A no also brings up what the pack would have them do first."""
        context, pack = self._context, self._pack
        is_known = self._composer.knows_them(context)
        reply = self._answer(context.pending, is_screening=is_known)
        if reply.context.asking == "first" or False not in map(context.profile.get, pack.speech.ask_first):
            return reply
        return self._composer.with_first_step(reply)

    def _hear(self, message: str) -> Reply:
        heard, context = hear(self._catalogue, message), self._context
        known = context.profile
        news = {
            name: answer for name, answer in heard.answers.items() if combined(known, {name: answer}) != known
        }
        if not news:
            return self._answer(heard.rest if heard.answers else message, is_screening=bool(heard.answers))
        # A correction, such as "no, I am 63", keeps the rest of what was heard and what was asked.
        answers = consistent(self._pack, {**news, **combined(context.heard, news)})
        pending = context.pending if context.heard else heard.rest
        self._note(heard=answers, pending=pending, asking=None)
        return self._composer.confirming(self._context)

    def _search(self, query: str) -> Found:
        place = self._pack.manifest.place
        state = self._context.profile.get(place) if place else None
        options = self._catalogue.facts[place].options if place else {}
        model, as_of = self._composer.model, self._composer.as_of
        found = search(self._catalogue, query, limit=60, model=model, as_of=as_of)
        if found.state or found.named or not isinstance(state, str) or state not in options:
            return found
        return search(self._catalogue, query, state=state, limit=60, model=model, as_of=as_of)

    def _answer(self, message: str, *, is_screening: bool = False) -> Reply:
        """With `is_screening`, the person has just said who they are, and wants to know what follows."""
        self._note(asking=None, pending="")
        text, context = respelt(levelled(message)), self._context
        found, bare = self._search(text), without_cues(text)
        subject = found if bare == text else self._search(bare)
        intent = intent_of(text, found, subject, context)
        if is_screening and (not intent.scheme or not set(intent.aspects) - {"summary", "rules"}):
            # Facts alone are meant for the scheme in hand, or else for the need that was last named.
            intent = Intent("eligibility", intent.scheme or (None if subject.needs else context.scheme))
            if not subject.needs and context.topic:
                text, subject = context.topic, self._search(context.topic)
        if intent.route in ("thanks", "greeting", "out_of_scope"):
            return self._composer.small_talk(intent.route, context)
        first = context.model_copy(update={"asking": "first", "pending": message})
        if self._composer.question(first):
            return self._composer.asking(
                self._language.say("First one question, because it changes the answer."), first
            )
        if intent.scheme and intent.route == "eligibility":
            return self._composer.verdict(intent.scheme, context)
        if intent.scheme:
            return self._composer.about(intent.scheme, intent.aspects, message, context)
        if intent.continues:
            return self._continued(text, subject, message)
        is_open = intent.route == "eligibility" and not (subject.needs and subject.hits)
        self._note(topic=without_cues(text) if subject.hits and not is_open else "", shown=())
        if intent.route == "eligibility":
            return self._composer.results(None if is_open else subject, self._context)
        return self._composer.looking(subject, intent.aspects, message, self._context)

    def _continued(self, text: str, subject: Found, message: str) -> Reply:
        if subject.state:
            # The search takes the last state that it meets, and reads only the start of a long query.
            earlier = " ".join(self._context.topic.split()[: MAX_WORDS // 2])[: MAX_QUERY // 2]
            self._note(topic=f"{earlier} {without_cues(text)}"[:MAX_QUERY], shown=())
        return self._composer.looking(self._search(self._context.topic), (), message, self._context)
