from datetime import timedelta
from pathlib import Path

import django_stubs_ext
from csp.constants import NONE, SELF

from . import environment, offline

django_stubs_ext.monkeypatch()

BASE_DIR = Path(__file__).resolve().parent.parent
DATA_DIR = environment.data_folder()
SECRET_KEY = environment.secret_key(DATA_DIR)
DEBUG = environment.env.bool("PARLOUR_DEBUG", default=False)

INSTALLED_APPS = [
    "chessgame",
    "chessgame.analysis",
    "chessgame.explorer",
    "chessgame.first_steps",
    "chessgame.puzzles",
    "chessgame.studies",
    "cardgame",
    "club",
    "club.accounts",
    "club.bots",
    "club.classes",
    "club.desk",
    "club.games",
    "club.jobs",
    "club.lab",
    "club.ops",
    "club.ratings",
    "club.receipts",
    "club.tournaments",
    # The URLs load the admin's modules, so that commands need not.
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "knox",
    "rest_framework",
]
LAB_GAMES = offline.LAB_GAMES

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "club.server.middleware.ContentPolicy",
    "club.receipts.middleware.Once",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "club.accounts.authentication.SessionUser",
    "club.server.middleware.Language",
    "django.middleware.common.CommonMiddleware",
    "club.api.middleware.PageRefusals",
    "django.middleware.csrf.CsrfViewMiddleware",
    "club.accounts.authentication.LoginRequired",
    "club.accounts.local_time.ClubTime",
    "club.server.middleware.Messages",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"
DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
REDIS_URL = environment.redis_url()
CHANNEL_LAYERS = {"default": {"BACKEND": "club.server.layer.ThriftyInMemoryLayer"}}
# `club.server.body` limits bodies, as each view declares, before Django sees them.
DATA_UPLOAD_MAX_MEMORY_SIZE = None
LANGUAGE_CODE = "en"
# Only those with a catalogue of Parlour's own, or pages would be half in Django's. Each is named
# as its readers name it.
LANGUAGES = [("en", "English"), ("de", "Deutsch"), ("es", "Español"), ("zh-hans", "简体中文")]
LOCALE_PATHS = [BASE_DIR / "club/locale"]
TIME_ZONE = "UTC"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "club.accounts.context.reader",
                "config.menu.menu",
            ]
        },
    }
]

# Files are served from the packages, with no collectstatic step: see `club.server.bundle`.
STATIC_URL = "/static/"
GENERATED_STATIC = ["club.server.catalogues.static_files", "chessgame.pieces.static_files"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "club.server.bundle.FingerprintedStorage"},
}

# Addresses. `serve --host` adds the machine's own, and sets LAN_URL.
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
PUBLIC_URL = LAN_URL = ""
if url := environment.public_url():
    PUBLIC_URL = url.geturl()
    ALLOWED_HOSTS.append(f"[{url.hostname}]" if "[" in url.netloc else str(url.hostname))
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
    if url.scheme == "https":
        SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
        SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
        SECURE_SSL_REDIRECT = True
        # Monitors and bots on the server's own machine may go round the proxy.
        SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^api/", r"^game/export/"]
        SECURE_HSTS_SECONDS = 30 * 24 * 3600
        # A school's other hosts are not Parlour's to bind to HTTPS.
        SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
if not PUBLIC_URL.startswith("https"):
    # Browsers complain about this header over plain HTTP.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}
CSRF_FAILURE_VIEW = "club.api.error_pages.csrf_failure"

AUTH_USER_MODEL = "accounts.User"
SESSION_ENGINE = "club.accounts.sessions"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
# Django's default hash takes over three times as long, and a class logs in all at once.
PASSWORD_HASHERS = ["club.accounts.hashing.PoliteArgon2", "club.accounts.hashing.PoliteScrypt"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = LOGOUT_REDIRECT_URL = "login"
LOGIN_REDIRECT_URL = "home"

# A class shares one address, so a lock-out is for one name at one address, and it passes.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_CALLABLE = "club.accounts.lockout.attempted_name"
AXES_CLIENT_IP_CALLABLE = "club.accounts.lockout.client_address"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_ENABLE_RETRY_AFTER_HEADER = True
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_LOCKOUT_TEMPLATE = "accounts/locked.html"

KNOX_TOKEN_MODEL = "accounts.Token"
# Knox's migrations would create its own token table all the same.
MIGRATION_MODULES = {"knox": None}
REST_KNOX = {"TOKEN_TTL": None, "AUTH_HEADER_PREFIX": "Bearer"}
REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "club.accounts.authentication.BearerAuthentication",
        "club.accounts.authentication.BrowserAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PARSER_CLASSES": ["club.api.parsing.ObjectParser"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "club.api.parsing.AlwaysJson",
    "DEFAULT_METADATA_CLASS": None,
    "EXCEPTION_HANDLER": "club.api.errors.handle_exception",
    "NON_FIELD_ERRORS_KEY": "body",
    "DEFAULT_SCHEMA_CLASS": "club.api.schema.AutoSchema",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Parlour",
    "DESCRIPTION": "Chess and Crazy Eights for people and bots. A whole bot is one loop: ask "
    "`GET /turns?wait=30`, pick from `legal_actions`, and post it to `/games/{id}/actions`.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_PERMISSIONS": ["rest_framework.permissions.IsAuthenticated"],
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "POSTPROCESSING_HOOKS": [],
    "SORT_OPERATIONS": False,
}

# Requests are not logged: a path may hold the organiser's link.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "club.server.logs.DiscreetFormatter",
            "format": "{asctime} {levelname} {name}: {message}",
            "style": "{",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "axes": {"level": "ERROR"},
        "django": {"handlers": [], "level": "ERROR"},
        "django.security.DisallowedHost": {"level": "CRITICAL"},
    },
}
