"""The site: routes, sockets, templates and static files."""

from partscore.web.app import create_app
from partscore.web.hosting import Hosting

__all__ = ["Hosting", "create_app"]
