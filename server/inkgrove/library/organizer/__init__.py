"""Files the library's bookmarks. Importing this package loads nothing heavy."""

from inkgrove.library.organizer.explaining import why
from inkgrove.library.organizer.rounds import organize_now
from inkgrove.library.organizer.storing import forget
from inkgrove.library.organizer.supervisor import Supervisor, status

__all__ = ["Supervisor", "forget", "organize_now", "status", "why"]
