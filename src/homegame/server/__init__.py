"""HTTP and WebSocket: it orders commands, stores them, and sends each viewer their share."""

from homegame.server.limits import Limits
from homegame.server.running import Server
from homegame.server.settings import Settings

__all__ = ["Limits", "Server", "Settings"]
