"""Django's settings."""

from pathlib import Path

from patrata.catalogue.loading import shipped_packs
from patrata.home import data_folder
from patrata.web import configuration

DEBUG = False
SECRET_KEY = configuration.secret_key()
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *configuration.listed("PATRATA_HOSTS")]
DATABASES = {"default": configuration.database()}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = None

PACKS = configuration.listed("PATRATA_PACKS") or shipped_packs()
# For each address, a minute. A village or a college can share one address, so these are high.
REQUESTS_A_MINUTE = configuration.whole_number("PATRATA_REQUESTS_A_MINUTE", 12_000)
PDFS_A_MINUTE = configuration.whole_number("PATRATA_PDFS_A_MINUTE", 120)
IDLE_MINUTES = configuration.whole_number("PATRATA_IDLE_MINUTES", 15) or 15
DATA_UPLOAD_MAX_MEMORY_SIZE = 256 * 1024

INSTALLED_APPS = ["django.contrib.staticfiles", "patrata.web.site"]
MIDDLEWARE = [
    "patrata.web.site.middleware.protective_headers",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "patrata.web.site.middleware.choose_language",
    "patrata.web.site.middleware.QuickGZipMiddleware",
    "patrata.web.site.limits.RequestLimits",
    "django.middleware.common.CommonMiddleware",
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

# No address, query or body is logged: only faults, and without their messages.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"impersonal": {"()": "patrata.web.site.logs.ImpersonalFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "impersonal", "level": "ERROR"}},
    "loggers": {
        "django": {"handlers": ["stderr"], "propagate": False},
        "django.security": {"handlers": [], "level": "CRITICAL", "propagate": False},
    },
}
