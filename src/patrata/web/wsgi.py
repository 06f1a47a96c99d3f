"""The WSGI application. `patrata serve` prepares the data folder before it starts this."""

from django.core.wsgi import get_wsgi_application

from patrata.web.startup import use_django

use_django()
application = get_wsgi_application()
