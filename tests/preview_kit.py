"""A small project of two games, and a preview of it that runs in a thread."""

import http.client
import json
import shutil
import threading
import time
from contextlib import contextmanager
from types import SimpleNamespace

from toy_game import HERE

from cardwright.preview.server import Preview
from cardwright.project import Project

PATIENCE = 90

FILES = {
    "carddb/pond/game.yaml": """\
format: 1
title: Pond
types:
  animal: {pile: main}
  bank: {pile: banks}
deck:
  keys:
    Bank: {picks: {type: bank}}
  rules:
    - {id: size, says: A deck holds 3 or 4 animals., count: {cards: {pile: main}, min: 3, max: 4}}
    - {id: copies, says: A deck holds at most 2 of a card., copies: {max: 2}}
""",
    "carddb/pond/schema/animal.json": """{"required": ["cost", "colour"], "properties": {
"legs": {"type": "integer"}, "cost": {"type": "integer"}, "colour": {"type": "string"}}}""",
    "carddb/pond/schema/bank.json": "{}",
    "carddb/pond/cards/animals.yaml": """\
- name: Frog
  type: animal
  legs: 4
  cost: 1
  colour: "#00ff00"
- name: Heron
  type: animal
  legs: 2
  cost: 3
  colour: "#0000ff"
- name: Newt
  type: animal
  cost: 1
  colour: "#ffff00"
""",
    "carddb/pond/cards/banks.csv": "name,type\nReeds,bank\nShingle,bank\n",
    "carddb/pond/decks/waders.txt": "Name: Waders\nBank: Reeds\n\n2 Heron\n1 Frog\n",
    "layouts/pond/faces/animal.yaml": """\
elements:
  - {shape: rectangle, fill: "{{ card.colour }}"}
  - {text: "{{ card.name }} {{ card.cost }} {{ card.legs }}",
     box: [5mm, 5mm, 50mm, 8mm], size: 12pt}
""",
    "layouts/pond/faces/bank.yaml": """\
size: 3.5 x 2.5 in
safe: 5mm
elements:
  - {shape: rectangle, fill: "#ffffff"}
  - {shape: rectangle, box: [0, 0, 20mm, 20mm], fill: "#ff0000"}
""",
    "layouts/pond/backs/main.yaml": 'elements: [{shape: rectangle, fill: "#000000"}]\n',
    "layouts/pond/backs/banks.yaml": """\
size: 3.5 x 2.5 in
elements: [{shape: rectangle, box: [0, 0, 20mm, 20mm], fill: "#ff0000"}]
""",
    "layouts/toy/faces/raider.yaml": 'elements: [{shape: rectangle, fill: "#808080"}]\n',
    "layouts/toy/backs/main.yaml": 'elements: [{shape: rectangle, fill: "#000000"}]\n',
}
ANIMALS = "carddb/pond/cards/animals.yaml"
ANIMAL_FACE = "layouts/pond/faces/animal.yaml"


class Pond:
    def __init__(self, root):
        self.root = shutil.copytree(HERE / "project", root).resolve()
        self.project = Project(self.root, self.root / "output")
        for name, text in FILES.items():
            self.write(name, text)

    def write(self, name, text):
        file = self.root / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
        return file

    def edit(self, name, old, new):
        text = (self.root / name).read_text(encoding="utf-8")
        assert old in text
        return self.write(name, text.replace(old, new, 1))


class Client:
    """Asks the preview that the test started."""

    def __init__(self, preview):
        self.port, self.address = preview.port, preview.address

    def ask(self, path, body=None, *, method=None, **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        if body is not None:
            headers.setdefault("content-type", "application/json")
            body = body if isinstance(body, bytes) else json.dumps(body).encode()
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            connection.request(method or ("POST" if body else "GET"), path, body, headers)
            response = connection.getresponse()
            content = response.read()
        finally:
            connection.close()
        is_json = content and response.headers["content-type"] == "application/json"
        data = json.loads(content) if is_json else None
        return SimpleNamespace(
            status=response.status, headers=response.headers, content=content, json=data
        )

    def state(self, game="pond", until=lambda state: True):
        known, deadline = "", time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            if state := self.ask(f"/games/{game}/state?known={known}").json:
                if until(state):
                    return state
                known = state["version"]
        raise AssertionError(f"The state never came: {self.ask(f'/games/{game}/state').json}")


@contextmanager
def serving(project, game="pond", port=0):
    preview = Preview(project, game, port)
    thread = threading.Thread(target=preview.run)
    thread.start()
    try:
        yield Client(preview)
    finally:
        preview.stop()
        thread.join()
