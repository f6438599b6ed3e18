"""The pages that all contenders are timed on."""

import http.server
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from sandworld import ComputerUse


@dataclass
class Click:
    role: str
    name: str
    #: A text that an observation has once the click has taken effect, and lacks before.
    shows: str


@dataclass
class Scene:
    name: str
    url: str
    size: tuple[int, int]
    click: Callable[[int], Click]
    #: The world and the task, if the page is a twin's.
    task: tuple[str, str] | None = None
    setup: list[Click] = field(default_factory=list)


class Shop(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    wbufsize = -1  # an answer in two writes would wait on Nagle's algorithm

    def answer(self, body: bytes) -> None:
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self) -> None:
        self.answer(Path(__file__).with_name("shop.html").read_bytes())

    def do_POST(self) -> None:
        self.answer(b"ok")

    def log_message(self, format: str, *args: object) -> None:
        pass


def serve_shop() -> str:
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Shop)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}"


def scenes(computer: ComputerUse, shop: str) -> list[Scene]:
    def play(world: str, task: str) -> str:
        return f"{computer.url}/play/{world}?task={task}&seed=1&token={computer.token}"

    with computer.start("quickbasket", "qb-01", 1, mode="gui-ax") as s:
        add = next(e.name for e in s.observation.elements if e.name.startswith("Add "))
    remove = add.replace("Add", "Decrease", 1)
    with computer.start("ledgerline", "ll-01", 1, mode="gui-ax") as s:
        first, second = (
            next(e.name for e in s.click(s.find(name=name)).observation["elements"][::-1] if e.name.startswith("INV-"))  # type: ignore[index]
            for name in ("Invoices", "Next page")
        )
    cart = [Click("button", add, remove), Click("button", remove, add)]
    pages = [Click("button", "Next page", second), Click("button", "Previous page", first)]
    invoices = [Click("link", "Invoices", "Next page")]
    grocery, books = ("quickbasket", "qb-01"), ("ledgerline", "ll-01")
    return [
        Scene("Quickbasket", play(*grocery), (390, 844), lambda i: cart[i % 2], grocery),
        Scene("Ledgerline", play(*books), (1280, 800), lambda i: pages[i % 2], books, invoices),
        Scene("Foreign page", shop, (1280, 800), lambda i: Click("button", "Buy Bolt no. 1", f"holds {i + 1} items")),
    ]
