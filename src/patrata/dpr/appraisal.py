"""A project, judged: its terms, its figures, and all that a bank or the scheme would say against it."""

from dataclasses import dataclass
from datetime import date
from typing import get_args

from patrata.dpr.dossier import ApprovedCost, Dossier, Revision
from patrata.dpr.findings import Finding, Severity
from patrata.dpr.languages import report_language
from patrata.dpr.model import Figures, figures_of
from patrata.dpr.narrative import text_findings
from patrata.dpr.objections import objections
from patrata.dpr.plan import Terms
from patrata.dpr.project import Project
from patrata.dpr.rules import Assessment, RuleSet, rule_set
from patrata.errors import InputError
from patrata.text.language import Language


@dataclass(frozen=True)
class Appraisal:
    project: Project
    language: Language
    as_of: date
    rules: RuleSet
    figures: Figures
    assessment: Assessment
    # The gravest first.
    findings: tuple[Finding, ...]

    @property
    def obstacles(self) -> tuple[Finding, ...]:
        """What must be mended before it can be locked. A loss is not among them: it is shown as one."""
        return tuple(each for each in self.findings if each.severity in ("barred", "missing"))


def appraise(project: Project, as_of: date, lang: str | None = None, terms: Terms | None = None) -> Appraisal:
    """In the project's own language, unless another is asked for."""
    rules, language = rule_set(project.rules), report_language(lang or project.language)
    figures = figures_of(project.plan, terms or rules.terms_for(project, as_of))
    assessment = rules.assess(project, figures, as_of, language)
    findings = (
        *assessment.findings,
        *objections(project, figures, language),
        *text_findings(project, figures, assessment, language),
    )
    if not project.place.state:
        # Both the rules and a bank ask for it, and once is enough.
        findings = tuple(each for each in findings if each.code != "answer.state")
    ordered = sorted(findings, key=lambda each: get_args(Severity).index(each.severity))
    return Appraisal(project, language, as_of, rules, figures, assessment, tuple(ordered))


def appraise_revision(revision: Revision, lang: str | None = None) -> Appraisal:
    """As on the day that it was locked. It is refused unless its costs add up, and are still the plan's."""
    appraisal = appraise(revision.project, revision.locked_on, lang, revision.terms)
    cost = revision.cost
    if cost.capital_expenditure + cost.working_capital != cost.total:
        fault = "capital expenditure and working capital do not add up to its total"
    elif cost != ApprovedCost.of(appraisal.figures):
        fault = "approved costs are not those of its plan"
    else:
        return appraisal
    raise InputError(f"Revision {revision.number}'s {fault}. Unlock the project, check it and lock it again.")


def locked(dossier: Dossier, today: date) -> Dossier:
    if dossier.draft is None:
        raise InputError(f"Revision {dossier.number} is already locked.")
    appraisal = appraise(dossier.draft, today)
    if appraisal.obstacles:
        lines = (f"- {each.message} {each.fix}" for each in appraisal.obstacles)
        raise InputError(
            "\n".join((appraisal.language.say("Mend these before you lock the report:"), *lines))
        )
    revision = Revision(
        number=dossier.number,
        locked_on=today,
        project=dossier.draft,
        terms=appraisal.figures.terms,
        cost=ApprovedCost.of(appraisal.figures),
    )
    return Dossier(revisions=(*dossier.revisions, revision))
