from django.urls import include, path, re_path

from patrata.web.api import docs
from patrata.web.api.routes import api
from patrata.web.catalogue import views as catalogue
from patrata.web.chat.views import chat
from patrata.web.guide import views as guide
from patrata.web.interview import local_model
from patrata.web.interview import views as interview
from patrata.web.operation import views as operation
from patrata.web.site import errors
from patrata.web.site import views as site
from patrata.web.upkeep import public

urlpatterns = [
    path("api/v1/docs", docs.docs, name="api-docs"),
    path("api/v1/", api.urls),
    path("", site.home, name="home"),
    path("about/", site.about, name="about"),
    path("privacy/", site.privacy, name="privacy"),
    path("offline/", site.offline, name="offline"),
    path("health", site.health),
    path("ready", operation.ready),
    path("metrics", operation.metrics),
    path("manifest.webmanifest", site.manifest, name="manifest"),
    path("fonts/<name>", site.font),
    path("check/<pack>/", interview.interview, name="interview"),
    re_path(r"^bundles/([^/]+)/([^/]+)/([^/]+)/(rules|text)\.json$", interview.bundle),
    path("plain-words.json", local_model.briefing),
    path("worker.js", interview.service_worker, name="worker"),
    path("schemes/", catalogue.browse, name="browse"),
    path("schemes/<pack>/<scheme>/", catalogue.scheme, name="scheme"),
    path("schemes/<pack>/<scheme>/check/", public.check, name="check-now"),
    path("schemes/<pack>/<scheme>/report/", public.report, name="report"),
    path("help/<pack>/", guide.guide, name="guide"),
    path("help/<pack>/<name>/", guide.letter, name="letter"),
    path("chat/", chat, name="chat"),
    path("compare/", catalogue.compare, name="compare"),
    path("sources/", catalogue.sources, name="sources"),
    path("saved/", catalogue.saved, name="saved"),
    path("account/", include("patrata.web.accounts.urls")),
    path("project-report/", include("patrata.web.dpr.urls")),
    path("workspace/", include("patrata.web.workspace.urls")),
    path("", include("patrata.web.whatsapp.urls")),
    path("console/", include("patrata.web.upkeep.urls")),
    path("console/", include("patrata.web.console.urls")),
]

handler400 = errors.bad_request
handler404 = errors.not_found
handler500 = errors.server_error
