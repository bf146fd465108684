"""The data folder: where the library, the token and the server's port are kept."""

import os
import secrets
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from inkgrove.files import replacing

if TYPE_CHECKING:
    from filelock import BaseFileLock

DEFAULT_PORT = 47615


@dataclass(frozen=True)
class Home:
    path: Path
    # The demo has a library of its own, but the token and the port of the folder above it.
    is_demo: bool = False

    @classmethod
    def default(cls) -> "Home":
        if chosen := os.environ.get("INKGROVE_HOME"):
            return cls(Path(chosen).expanduser().absolute())
        from platformdirs import user_data_path

        return cls(user_data_path("inkgrove", appauthor=False))

    @property
    def root(self) -> Path:
        return self.path.parent if self.is_demo else self.path

    @property
    def database(self) -> Path:
        return self.path / "library.sqlite3"

    def demo(self) -> "Home":
        return Home(self.root / "demo", is_demo=True)

    def create(self) -> None:
        self.root.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.path.mkdir(mode=0o700, exist_ok=True)

    def token(self) -> str:
        file = self.root / "token"
        if not self._read(file):
            with self._lock(self.root / "token.lock"):
                if not self._read(file):
                    write_private(file, secrets.token_hex(32))
        return self._read(file)

    def port(self) -> int:
        """The port that was last served on."""
        written = self._read(self.root / "port")
        return int(written) if written.isdecimal() else DEFAULT_PORT

    def remember_port(self, port: int) -> None:
        if port != self.port():
            write_private(self.root / "port", str(port))

    def server_lock(self) -> "BaseFileLock":
        return self._lock(self.root / "server.lock")

    def organizer_lock(self) -> "BaseFileLock":
        return self._lock(self.path / "organizer.lock")

    def serving(self) -> bool:
        try:
            with self.server_lock().acquire(blocking=False):
                return False
        except TimeoutError:
            return True

    def _lock(self, file: Path) -> "BaseFileLock":
        from filelock import FileLock

        self.create()
        return FileLock(file, mode=0o600, thread_local=False)

    @staticmethod
    def _read(file: Path) -> str:
        return file.read_text("utf-8", "replace").strip() if file.exists() else ""


def write_private(file: Path, text: str) -> None:
    """Writes a file that only its owner can read, whole or not at all."""
    with replacing(file) as draft:
        draft.write_text(text, encoding="utf-8")
