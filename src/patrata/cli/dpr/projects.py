"""`patrata dpr`: starting, checking, locking and exporting a project file."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from patrata.cli.dpr.options import read_language
from patrata.cli.options import CHECK_FAILED, AsOfOption, JsonOption, emit, emit_json, note, read_day
from patrata.dpr.languages import report_language
from patrata.errors import InputError
from patrata.text.files import replacing
from patrata.text.names import unknown

if TYPE_CHECKING:
    from patrata.dpr.dossier import Dossier
    from patrata.dpr.project import Project

# The commands import the model when they run, so that the others start without it.
FileArgument = Annotated[Path, typer.Argument(help="A .pmegpdpr file.")]
LangOption = Annotated[str | None, typer.Option(help="en or hi. Default: the project's own.")]
RevisionOption = Annotated[int | None, typer.Option(min=1, help="A locked revision, in place of the latest.")]

_EXPORTS = {"pdf": ".pdf", "xlsx": ".xlsx", "form": "-form.pdf", "text": "-form.txt"}


def _code(lang: str | None) -> str | None:
    return None if lang is None else read_language(lang).code


def _draft_of(dossier: "Dossier") -> "Project":
    if dossier.draft is None:
        raise InputError(f"Revision {dossier.number} is locked. Run `patrata dpr unlock` to start the next.")
    return dossier.draft


def templates(lang: LangOption = None) -> None:
    """List the starter templates. Their figures are illustrations."""
    from patrata.dpr.starters import starters

    for each in starters(report_language(_code(lang) or "en")):
        emit(f"{each.id:<18} {each.name}")


def new(
    file: FileArgument,
    template: Annotated[str | None, typer.Option(help="One that `patrata dpr templates` lists.")] = None,
    inputs: Annotated[
        Path | None,
        typer.Option("--from", help="A project's inputs as YAML or JSON, laid over the template."),
    ] = None,
    rules: Annotated[str | None, typer.Option(help="A version of the rules. Default: the latest.")] = None,
    lang: LangOption = None,
) -> None:
    """Start a project file. An existing file is never replaced."""
    from patrata.dpr.dossier import Dossier
    from patrata.dpr.project import Project
    from patrata.dpr.project_file import SUFFIX, with_inputs, write_dossier
    from patrata.dpr.rules import latest, rule_set
    from patrata.dpr.starters import starter

    file = file if file.suffix.lower() == SUFFIX else Path(f"{file}{SUFFIX}")
    if file.exists():
        raise InputError(f"{file} already exists. Choose another name.")
    version, code = rule_set(rules or latest()).version, _code(lang) or "en"
    if template:
        project = starter(template.lower(), version, code)
    else:
        project = Project.model_validate({"rules": version, "language": code})
    if inputs:
        project = with_inputs(project, inputs)
        rule_set(project.rules)
    write_dossier(file, Dossier(draft=project))
    emit(file)
    if project.illustration:
        note("Its figures are illustrations. Replace them with your own quotations.")
    note("Fill it in with `patrata dpr open`, or edit its draft as text and run `patrata dpr check`.")


def check(
    file: FileArgument,
    revision: RevisionOption = None,
    as_of: AsOfOption = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show the main figures and what a bank would object to. Exits 1 if it could not be locked."""
    from patrata.cli.dpr.appraisal_view import appraisal_json, appraisal_lines
    from patrata.dpr.project_file import read_dossier
    from patrata.dpr.report import report_of

    report = report_of(read_dossier(file), read_day(as_of, "--as-of"), revision, _code(lang))
    if as_json:
        emit_json(appraisal_json(report))
    else:
        emit("\n".join(appraisal_lines(report)))
    if report.appraisal.obstacles:
        raise typer.Exit(CHECK_FAILED)


def text(
    file: FileArgument,
    approve: Annotated[bool, typer.Option("--approve", help="Approve every section that is true.")] = False,
) -> None:
    """Write the report's sections from the project's facts, and print them. Edited ones are kept."""
    from patrata.dpr.appraisal import appraise
    from patrata.dpr.narrative import faults_in, section_titles, with_sections
    from patrata.dpr.project_file import read_dossier, write_dossier

    dossier = read_dossier(file)
    judged = appraise(_draft_of(dossier), date.today())
    facts = judged.figures, judged.assessment, judged.language
    project, has_faults = with_sections(judged.project, *facts), False
    sections = dict(project.sections)
    for name, title in section_titles(judged.language).items():
        section = sections[name]
        emit(f"# {title}\n\n{section.text}\n")
        faults = faults_in(section.text, project, *facts)
        for fault in faults:
            note(f"{title}: {fault}")
        has_faults |= bool(faults)
        sections[name] = section.model_copy(update={"approved": (approve or section.approved) and not faults})
    write_dossier(file, dossier.edited(project.model_copy(update={"sections": sections})))
    if waiting := sum(not section.approved for section in sections.values()):
        note(f"Not approved, so not exported: {waiting} of the sections. Read them, then give --approve.")
    if has_faults:
        raise typer.Exit(CHECK_FAILED)


def lock(file: FileArgument) -> None:
    """Freeze the inputs, costs, text and rule version as a revision."""
    from patrata.dpr.appraisal import locked
    from patrata.dpr.project_file import read_dossier, write_dossier

    write_dossier(file, dossier := locked(read_dossier(file), date.today()))
    emit(f"Revision {dossier.number} is locked.")


def unlock(file: FileArgument) -> None:
    """Start the next revision. The locked ones stay readable."""
    from patrata.dpr.project_file import read_dossier, write_dossier

    write_dossier(file, dossier := read_dossier(file).unlocked())
    emit(f"Revision {dossier.number} is a draft.")


def upgrade(
    file: FileArgument,
    to: Annotated[str | None, typer.Option(help="A version of the rules. Default: the latest.")] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Make the change. Otherwise it is only shown.")] = False,
) -> None:
    """Show what another version of the rules would change, and move the project to it."""
    from patrata.dpr.project_file import read_dossier, write_dossier
    from patrata.dpr.rules import differences, latest, rule_set, upgraded

    dossier, version = read_dossier(file), rule_set(to or latest()).version
    project = dossier.project
    if project.rules == version:
        note(f"It already follows the {version} rules.")
        return
    for each in differences(project, version, date.today(), report_language(project.language)):
        emit(f"{each.what}\n  {project.rules}: {each.before}\n  {version}: {each.after}")
    if yes:
        write_dossier(file, dossier.edited(upgraded(_draft_of(dossier), version)))
    note(f"It now follows the {version} rules." if yes else "Nothing was changed. Give --yes to upgrade.")


def build(
    file: FileArgument,
    out: Annotated[
        Path | None,
        typer.Option(help="A folder, or one .pdf, .xlsx or .txt file. Default: beside the project."),
    ] = None,
    only: Annotated[
        list[str] | None, typer.Option("--format", help="pdf, xlsx, form or text. Give it again for more.")
    ] = None,
    revision: RevisionOption = None,
    lang: LangOption = None,
) -> None:
    """Export the report, the workbook and the form sheet. They are marked as drafts until it is locked."""
    from patrata.dpr.project_file import read_dossier
    from patrata.dpr.report import form_pdf, form_text, pdf_of, report_of
    from patrata.dpr.workbook import workbook_of

    report = report_of(read_dossier(file), date.today(), revision, _code(lang))
    stem = f"{file.stem}-r{report.number}{'-draft' if report.is_draft else ''}"
    makers = {"pdf": pdf_of, "xlsx": workbook_of, "form": form_pdf}
    for kind, path in _targets(stem, out or file.parent, [each.lower() for each in only or ()]).items():
        data = makers[kind](report) if kind in makers else form_text(report).encode()
        with replacing(path) as stream:
            stream.write(data)
        emit(path)
    if report.is_draft:
        note("These are marked as drafts. Run `patrata dpr lock` when the project is ready.")


def _targets(stem: str, out: Path, kinds: list[str]) -> dict[str, Path]:
    for kind in (kind for kind in kinds if kind not in _EXPORTS):
        raise InputError(unknown("format", kind, _EXPORTS.keys()))
    fitting = [
        kind for kind, ending in _EXPORTS.items() if out.suffix and ending.endswith(out.suffix.lower())
    ]
    if fitting and not out.is_dir():
        if len(kinds) > 1 or not set(kinds) <= set(fitting):
            raise InputError(f"{out} can hold only {' or '.join(fitting)}. Give --out a folder.")
        return {(kinds or fitting)[0]: out}
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot make the folder {out}: {error.strerror}. Check --out.") from None
    return {kind: out / f"{stem}{_EXPORTS[kind]}" for kind in kinds or ("pdf", "xlsx", "form")}
