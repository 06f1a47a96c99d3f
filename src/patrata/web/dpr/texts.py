"""The report's text as its owner works on it."""

from datetime import date

from patrata.dpr.appraisal import appraise
from patrata.dpr.languages import report_language
from patrata.dpr.narrative import faults_in, with_sections, written
from patrata.dpr.project import SECTIONS, Project, Section, SectionName


def freshened(project: Project) -> Project:
    """With the template's text wherever the owner has written none."""
    seen = appraise(project, date.today())
    return with_sections(project, seen.figures, seen.assessment, seen.language)


def with_section(project: Project, name: SectionName, section: Section) -> Project:
    return project.model_copy(update={"sections": {**project.sections, name: section}})


def rewritten(project: Project, name: SectionName) -> Project:
    seen = appraise(project, date.today())
    text = written(name, project, seen.figures, seen.assessment, seen.language)
    return with_section(project, name, Section(text=text, written_by="template"))


def faults(project: Project, lang: str) -> dict[SectionName, list[str]]:
    """For each section, the figures in it that are not the project's, told in the page's language."""
    seen = appraise(project, date.today())
    return {
        name: faults_in(section.text, project, seen.figures, seen.assessment, report_language(lang))
        for name, section in project.sections.items()
    }


def approved(project: Project, names: set[str]) -> Project:
    """Those of them that may be."""
    wrong = faults(project, project.language)
    for name in SECTIONS:
        section = project.sections.get(name)
        if name in names and section and section.text and not wrong[name]:
            project = with_section(project, name, section.model_copy(update={"approved": True}))
    return project
