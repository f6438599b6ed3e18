"""One script for each kind of task. A script knows only what observations say: their elements and text."""

import operator
import re
from collections.abc import Callable, Iterator
from datetime import datetime

from sandworld import Element, Session

Solver = Callable[[Session], object]
SOLVERS: dict[str, Solver] = {}
#: A page that does not scroll should fail, not hang.
MAX_SCROLLS = 40


def solves(*tasks: str) -> Callable[[Solver], Solver]:
    def register(solver: Solver) -> Solver:
        SOLVERS.update(dict.fromkeys(tasks, solver))
        return solver

    return register


def text(s: Session) -> str:
    return s.observation.text or ""


def lines(s: Session) -> list[str]:
    """The screen's text below the request, which is the first line."""
    return text(s).splitlines()[1:]


def read(s: Session, pattern: str) -> tuple[str, ...]:
    found = re.search(pattern, text(s))
    if not found:
        raise LookupError(f"{pattern!r} is not in {text(s)!r}")
    return found.groups()


def quoted(s: Session) -> list[str]:
    return re.findall(r'"(.*?)"', text(s).splitlines()[0])


def each(s: Session, role: str | None = None, name: str | None = None) -> list[Element]:
    return s.observation.find_all(role, name)


def point(element: Element, across: float = 0.5, down: float = 0.5) -> tuple[float, float]:
    box = element.box
    return box["x"] + box["width"] * across, box["y"] + box["height"] * down


def submit(s: Session) -> None:
    s.click(s.find("button", "Submit"))


def answer(s: Session, reply: object) -> None:
    s.type(each(s, "textbox")[-1], str(reply))
    submit(s)


def screens(s: Session) -> Iterator[None]:
    """Scrolls down in overlapping steps, and stops at each."""
    for _ in range(MAX_SCROLLS):
        yield
        if s.observation.scroll["y"] >= s.observation.scroll["max_y"]:
            return
        s.scroll("down", 50)


# Clicking


@solves("click-button", "click-link", "unicode-test")
def click_named(s: Session) -> None:
    s.click(each(s, name=quoted(s)[0])[0])


@solves("click-dialog")
def close_dialog(s: Session) -> None:
    s.click(s.find("button", "Close"))


@solves("click-checkboxes", "click-checkboxes-large", "click-option")
def tick(s: Session) -> None:
    wanted = read(s, "Select (.*) and click")[0].split(", ")
    for box in each(s, "checkbox") + each(s, "radio"):
        if box.name in wanted:
            s.click(box)
    submit(s)


@solves("ascending-numbers")
def count_up(s: Session) -> None:
    # The first click blanks the numbers, so their places are noted before it.
    for place in [point(e) for e in sorted(each(s), key=lambda e: int(e.name))]:
        s.click(place)


@solves("click-tab-2", "click-tab-2-hard", "click-collapsible-2")
def search_tabs(s: Session) -> None:
    (word,) = quoted(s)
    for tab in each(s, "tab"):
        s.click(tab)
        if links := each(s, "generic", word):
            s.click(links[0])
            return


@solves("click-menu")
def follow_menu(s: Session) -> None:
    *parents, item = read(s, "Select (.*)")[0].split(">")
    for parent in parents:
        s.hover(s.find("menuitem", parent))
    s.click(s.find("menuitem", item))


@solves("choose-list")
def choose(s: Session) -> None:
    s.select(s.find("combobox"), read(s, "Select (.*) from")[0])
    submit(s)


@solves("use-spinner")
def spin(s: Session) -> None:
    goal = int(read(s, r"Select (-?\d+)")[0])
    up, down = each(s, "button", "")
    for _ in range(abs(goal)):
        s.click(up if goal > 0 else down)
    submit(s)


# Typing


@solves("enter-text", "enter-text-dynamic")
def enter_text(s: Session) -> None:
    answer(s, quoted(s)[0])


@solves("login-user")
def log_in(s: Session) -> None:
    for field, word in zip(each(s, "textbox"), quoted(s), strict=True):
        s.type(field, word)
    s.click(s.find("button", "Login"))


@solves("copy-paste")
def copy_paste(s: Session) -> None:
    target, source = sorted(each(s, "textbox"), key=lambda field: bool(field.value))
    s.click(source)
    s.key("ctrl+a")
    s.key("ctrl+c")
    s.click(target)
    s.key("ctrl+v")
    submit(s)


@solves("read-table")
def read_table(s: Session) -> None:
    table = dict(row.split("\t") for row in lines(s) if "\t" in row)
    answer(s, table[read(s, "value of (.*) into")[0]])


@solves("simple-arithmetic")
def calculate(s: Session) -> None:
    left, sign, right = read(s, r"(\d+) (.) (\d+) =")
    answer(s, {"+": operator.add, "-": operator.sub, "x": operator.mul}[sign](int(left), int(right)))


@solves("use-autocomplete", "use-autocomplete-nodelay")
def autocomplete(s: Session) -> None:
    start, end, *_ = *quoted(s), ""
    s.type(s.find("textbox"), start)
    for _ in screens(s):
        if fitting := [item for item in each(s, "listitem") if item.name.endswith(end)]:
            s.click(fitting[0])
            break
    submit(s)


# Dates and times


def asked_date(s: Session) -> datetime:
    return datetime.strptime(read(s, r"(\d+/\d+/\d+)")[0], "%m/%d/%Y")


@solves("enter-date")
def enter_date(s: Session) -> None:
    answer(s, asked_date(s).date().isoformat())


@solves("enter-time")
def enter_time(s: Session) -> None:
    answer(s, f"{datetime.strptime(read(s, 'Enter (.*M) as')[0], '%I:%M %p'):%H:%M}")


@solves("choose-date", "choose-date-easy", "choose-date-medium")
def pick_date(s: Session) -> None:
    date = asked_date(s)
    s.click(s.find("textbox"))
    shown = datetime.strptime(" ".join(read(s, r"([A-Z][a-z]+)\s(\d{4})")), "%B %Y")
    months = (date.year - shown.year) * 12 + date.month - shown.month
    for _ in range(abs(months)):
        s.click(s.find(name="Next" if months > 0 else "Prev"))
    s.click(s.find("link", str(date.day)))
    submit(s)


# Scrolling


@solves("scroll-text-2")
def scroll_to_edge(s: Session) -> None:
    s.scroll("up" if read(s, "to the (top|bottom)") == ("top",) else "down", 10_000, target=s.find("textbox"))
    submit(s)


@solves("sign-agreement")
def sign(s: Session) -> None:
    if not quoted(s):
        s.click(s.find("button", "Cancel"))
        return
    name, button = quoted(s)
    s.scroll("down", 10_000, target=s.find("textbox", ""))
    s.type(s.find("textbox", "Name"), name)
    s.click(s.find("button", button))


@solves("click-scroll-list")
def choose_several(s: Session) -> None:
    wanted = read(s, "Select (.*) from")[0].split(", ")
    for _ in screens(s):
        for option in each(s, "option"):
            if option.name in wanted and not option.selected:
                s.click(option, modifiers=["ctrl"])
    submit(s)


# Dragging


@solves("drag-box")
def drag_box(s: Session) -> None:
    s.drag(s.find(name="s"), point(s.find(name="L")))
    submit(s)


@solves("drag-circle", "drag-single-shape")
def drag_shape(s: Session) -> None:
    dx, dy = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}[read(s, r"(\w+) then")[0]]
    x, y = point(s.find("generic"))
    s.drag(s.find("generic"), (x + 20 * dx, y + 20 * dy))
    submit(s)


def move_row(s: Session, rows: int, source: int, target: int) -> None:
    """A row gives way once the pointer is past its middle."""
    past = 0.75 if target > source else 0.25
    if items := each(s, "listitem"):
        s.drag(items[source], point(items[target], down=past))
    else:  # the rows cannot be told from their list, so divide that evenly
        whole = s.find("list")
        s.drag(point(whole, down=(source + 0.5) / rows), point(whole, down=(target + past) / rows))


@solves("drag-items")
def drag_item(s: Session) -> None:
    name, way = read(s, r"Drag (\S+) (?:to the )?(top|bottom|up|down|\d)")
    rows = lines(s)
    source = rows.index(name)
    places = {"top": 0, "bottom": len(rows) - 1, "up": source - 1, "down": source + 1}
    move_row(s, len(rows), source, places[way] if way in places else int(way) - 1)


@solves("drag-sort-numbers")
def sort_numbers(s: Session) -> None:
    ordered = sorted(lines(s)[:-1], key=int)
    for place, number in enumerate(ordered):
        source = lines(s).index(number, place)
        if source != place:
            move_row(s, len(ordered), source, place)
    submit(s)


@solves("resize-textarea")
def resize(s: Session) -> None:
    side, change = read(s, "(width|height) is (larger|smaller)")
    step = 20 if change == "larger" else -20
    x, y = (edge - 4 for edge in point(s.find("textbox"), 1, 1))
    s.drag((x, y), (x + step, y) if side == "width" else (x, y + step))
    submit(s)
