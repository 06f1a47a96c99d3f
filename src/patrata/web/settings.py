"""Django's settings."""

import os
from datetime import timedelta
from pathlib import Path

from patrata.catalogue.loading import shipped_packs
from patrata.home import data_folder
from patrata.web import configuration
from patrata.web.operation.logs import SERVER_LOGGER

DEBUG = False
SECRET_KEY = configuration.secret_key()
_SITE = configuration.site_address()
SITE_SCHEME = _SITE.scheme
SITE_URL = f"{_SITE.scheme}://{_SITE.netloc}"
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", _SITE.hostname, *configuration.listed("PATRATA_HOSTS")]
DATABASES = {"default": configuration.database()}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = None

PACKS = configuration.listed("PATRATA_PACKS") or shipped_packs()
# For each address, a minute. A village or a college can share one address, so these are high.
REQUESTS_A_MINUTE = configuration.whole_number("PATRATA_REQUESTS_A_MINUTE", 12_000)
PDFS_A_MINUTE = configuration.whole_number("PATRATA_PDFS_A_MINUTE", 120)
IDLE_MINUTES = configuration.whole_number("PATRATA_IDLE_MINUTES", 15) or 15
DATA_UPLOAD_MAX_MEMORY_SIZE = 256 * 1024
SIGN_INS_A_MINUTE = configuration.whole_number("PATRATA_SIGN_INS_A_MINUTE", 60)
CHECKS_A_MINUTE = configuration.whole_number("PATRATA_CHECKS_A_MINUTE", 10)
REPORTS_A_MINUTE = configuration.whole_number("PATRATA_REPORTS_A_MINUTE", 10)
CHATS_A_MINUTE = configuration.whole_number("PATRATA_CHATS_A_MINUTE", 60)
MODEL_PATIENCE = configuration.whole_number("PATRATA_MODEL_PATIENCE", 30)
OLLAMA_URL = configuration.ollama_url()
PERSONAL = configuration.switch("PATRATA_PERSONAL")
MAX_UPLOAD = 20 * 1024 * 1024
FILE_UPLOAD_HANDLERS = ["django.core.files.uploadhandler.TemporaryFileUploadHandler"]
FILE_UPLOAD_TEMP_DIR = data_folder() / "incoming"
DATA_UPLOAD_MAX_NUMBER_FILES = 1
METRICS_TOKEN = configuration.metrics_token()
LOG_REQUESTS = configuration.switch("PATRATA_LOG_REQUESTS")

TRUSTED_PROXIES = configuration.trusted_proxies()
# Only a trusted proxy can say which scheme a visitor used. Without one a redirect would never end.
SECURE_SSL_REDIRECT = SITE_SCHEME == "https" and bool(TRUSTED_PROXIES)
SECURE_SSL_HOST = _SITE.netloc
SECURE_REDIRECT_EXEMPT = [r"^(health|ready|metrics)$"]
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if SITE_SCHEME == "https" else 0
SILENCED_SYSTEM_CHECKS = [
    # The folder for uploads is made at the start.
    "files.E001",
    # The middleware that it looks for is inside ours.
    "axes.W002",
    # Wrong passwords are counted by account, because a village can share one address.
    "axes.W006",
    # Each page that has a cookie checks its own forms, in `private`. Guests' pages have no cookie.
    "security.W003",
    # HSTS for subdomains, and preloading, would bind the operator's other sites.
    "security.W005",
    "security.W021",
    # Redirecting is then the proxy's job, and `patrata doctor` asks for the proxy to be named.
    *(["security.W008"] if SITE_SCHEME == "https" and not TRUSTED_PROXIES else []),
]

SMTP = configuration.mail()
MAIL_FROM = os.environ.get("PATRATA_MAIL_FROM") or f"patrata@{_SITE.hostname}"

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator", "OPTIONS": options}
    for name, options in (
        ("MinimumLength", {"min_length": 10}),
        ("CommonPassword", {}),
        ("NumericPassword", {}),
        ("UserAttributeSimilarity", {}),
    )
]
PASSWORD_RESET_TIMEOUT = 3600
SESSION_COOKIE_AGE = 14 * 24 * 3600
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _SITE.scheme == "https"
CSRF_COOKIE_HTTPONLY = True
CSRF_COOKIE_AGE = None
CSRF_TRUSTED_ORIGINS = [SITE_URL]
CSRF_FAILURE_VIEW = "patrata.web.site.errors.stale_form"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_LOCKOUT_PARAMETERS = ["username"]
AXES_USERNAME_FORM_FIELD = "username"
AXES_RESET_ON_SUCCESS = AXES_DISABLE_ACCESS_LOG = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_CLIENT_IP_CALLABLE = "patrata.web.accounts.lockout.no_address"
AXES_LOCKOUT_CALLABLE = "patrata.web.accounts.lockout.locked_page"

INSTALLED_APPS = [
    *(f"django.contrib.{name}" for name in ("auth", "contenttypes", "sessions", "messages", "staticfiles")),
    "axes",
    *(f"patrata.web.{name}" for name in ("site", "jobs", "accounts", "workspace", "console", "upkeep")),
    "patrata.web.whatsapp",
    "patrata.web.dpr",
]
MIDDLEWARE = [
    "patrata.web.operation.observing.observe",
    "patrata.web.site.middleware.protective_headers",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "patrata.web.site.proxies.behind_proxies",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "patrata.web.site.middleware.choose_language",
    "patrata.web.site.middleware.QuickGZipMiddleware",
    "patrata.web.site.limits.RequestLimits",
    "django.middleware.common.CommonMiddleware",
    "patrata.web.site.middleware.sessions_outside_the_api",
]
ROOT_URLCONF = "patrata.web.urls"
SECURE_REFERRER_POLICY = "no-referrer"
# Patrata's own gettext catalogue serves the terminal and the browser too.
USE_I18N = False
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [Path(__file__).parent / "templates"],
        "OPTIONS": {"trim_blocks": True, "lstrip_blocks": True},
    }
]

STATIC_VERSION = configuration.static_version()
STATIC_URL = f"/static/{STATIC_VERSION}/"
STATIC_ROOT = data_folder() / "static" / STATIC_VERSION
STATICFILES_DIRS = [configuration.STATIC_SOURCE]
STORAGES = {"staticfiles": {"BACKEND": "whitenoise.storage.CompressedStaticFilesStorage"}}
WHITENOISE_IMMUTABLE_FILE_TEST = "."

# No address, query or body is logged, and no fault's message.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"impersonal": {"()": "patrata.web.operation.logs.ImpersonalFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "impersonal"}},
    "loggers": {
        "django": {"handlers": ["stderr"], "level": "ERROR", "propagate": False},
        "patrata": {"handlers": ["stderr"], "level": "ERROR", "propagate": False},
        "patrata.requests": {"level": "INFO"},
        SERVER_LOGGER: {"handlers": ["stderr"], "level": "ERROR", "propagate": False},
        "axes": {"handlers": [], "level": "CRITICAL", "propagate": False},
        "django.security": {"handlers": [], "level": "CRITICAL", "propagate": False},
    },
}
