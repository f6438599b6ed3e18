class SandworldError(Exception):
    """A refused or failed call. `code` is the API's stable name for it, such as "stale_element"."""

    def __init__(self, code: str, detail: str, status: int = 0) -> None:
        super().__init__(code, detail, status)  # all three, so that it can be pickled
        self.code, self.detail, self.status = code, detail, status

    def __str__(self) -> str:
        return f"{self.code}: {self.detail}"


class ServerUnreachable(SandworldError):
    """No answer came from the server."""
