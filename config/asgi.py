import os

from django.core.wsgi import get_wsgi_application

from config.server.dispatcher import Dispatcher

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django_application = get_wsgi_application()

from games.api.live.listener import listen  # noqa: E402 - needs the apps to be loaded

application = Dispatcher(django_application, background=listen)
