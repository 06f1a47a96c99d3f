from django.urls import path

from patrata.web.console import editor, history, people, records, reviewing, sources, translations

urlpatterns = [
    path("log/", people.audit_log, name="console-log"),
    path("people/", people.people, name="console-people"),
    path("drafts/<int:draft>/", reviewing.draft_page, name="console-draft"),
    path("drafts/<int:draft>/questions/", editor.add_question, name="console-question"),
    path("drafts/<int:draft>/upload/", sources.upload, name="console-upload"),
    path("edits/<int:edit>/", editor.editor, name="console-edit"),
    path("edits/<int:edit>/check/", editor.check),
    path("edits/<int:edit>/clauses/", editor.clauses),
    path("edits/<int:edit>/cite/", editor.cite),
    path("packs/<pack>/drafts/", reviewing.open_drafts, name="console-drafts"),
    path("packs/<pack>/history/", history.versions, name="console-history"),
    path("packs/<pack>/conflicts/", history.conflicts, name="console-conflicts"),
    path("packs/<pack>/pack.zip", history.export, name="console-export"),
    path("packs/<pack>/sources/", sources.listing, name="console-sources"),
    path("packs/<pack>/sources/upload/", sources.source, name="console-source"),
    path("packs/<pack>/translations/", translations.translations, name="console-translations"),
    path("packs/<pack>/records/<kind>/", records.listing, name="console-records"),
    path("packs/<pack>/records/<kind>/<name>/", records.record, name="console-record"),
]
