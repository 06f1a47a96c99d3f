from django.urls import path

from patrata.web.workspace import listing, organisations, people, rosters

urlpatterns = [
    path("", organisations.start, name="workspace"),
    path("template.xlsx", listing.template, name="template"),
    path("join/<token>/", organisations.join, name="join"),
    path("<int:organisation>/", organisations.overview, name="organisation"),
    path("<int:organisation>/members/", organisations.members, name="members"),
    path("<int:organisation>/leave/", organisations.leave, name="leave"),
    path("<int:organisation>/log/", organisations.log, name="log"),
    path("<int:organisation>/erase/", organisations.delete, name="organisation-erase"),
    path("<int:organisation>/new/", rosters.create, name="roster-new"),
    path("rosters/<int:roster>/", rosters.overview, name="roster"),
    path("rosters/<int:roster>/progress.json", rosters.progress, name="progress"),
    path("rosters/<int:roster>/settings/", rosters.settings, name="roster-settings"),
    path("rosters/<int:roster>/erase/", rosters.delete, name="roster-erase"),
    path("rosters/<int:roster>/upload/", rosters.upload, name="upload"),
    path("rosters/<int:roster>/people/", listing.people, name="people"),
    path("rosters/<int:roster>/results.<kind>", listing.download, name="download"),
    path("rosters/<int:roster>/add/", people.add, name="person-new"),
    path("uploads/<int:upload>/", rosters.columns, name="columns"),
    path("people/<int:person>/", people.show, name="person"),
    path("people/<int:person>/details/", people.details, name="person-details"),
    path("people/<int:person>/next/", people.question, name="person-question"),
    path("people/<int:person>/slip.pdf", people.slip, name="slip"),
    path("people/<int:person>/erase/", people.erase, name="person-erase"),
]
