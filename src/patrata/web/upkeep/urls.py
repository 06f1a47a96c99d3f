"""Under /console/."""

from django.urls import path

from patrata.web.upkeep.pages import candidates, checks, dashboard, drift, reports, settings

urlpatterns = [
    path("", dashboard.dashboard, name="console"),
    path("settings/", settings.settings, name="console-settings"),
    path("packs/<pack>/checks/", checks.checks, name="console-checks"),
    path("packs/<pack>/drift/", drift.drift, name="console-drift"),
    path("packs/<pack>/candidates/", candidates.candidates, name="console-candidates"),
    path("packs/<pack>/candidates/<int:number>/", candidates.candidate, name="console-candidate"),
    path("packs/<pack>/reports/", reports.reports, name="console-reports"),
]
