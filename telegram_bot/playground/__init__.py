"""A page that shows the chats of the local Bot API server as a phone would."""

from .server import Playground

__all__ = ["Playground"]
