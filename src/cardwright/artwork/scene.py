"""A drawn scene: sky, backdrop, figures and weather, from back to front."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from cardwright.artwork.catalogue import Catalogue
from cardwright.artwork.errors import ArtError
from cardwright.artwork.figures import POSES, Figure
from cardwright.artwork.scenery import KINDS, WEATHER
from cardwright.artwork.scenery.sky import sky_and_sun
from cardwright.artwork.scenery.stage import Layer, Palette, Stage
from cardwright.drawing.model import Box, Group, Item
from cardwright.drawing.outlines import rectangle

Data = Mapping[str, Any]
# A narrower box shows more sky, not less ground.
_LEAST_WIDTH = 108
# What a seed picks from. Fixed, so that adding a backdrop or a palette changes no printed card.
_ANY_BACKDROP = ("mountains", "forest", "plains", "hills", "lake", "coast", "ruins", "village")
_ANY_PALETTE = ("dawn", "day", "golden", "sunset", "dusk", "moonlit", "forest", "autumn")


class Scene:
    """`art` has been checked by the scene schema."""

    def __init__(self, art: Data, seed: str, catalogue: Catalogue) -> None:
        self._art, self._catalogue = art, catalogue
        self._seed = f"{seed}/{art.get('seed', '')}"
        backdrop = art.get("backdrop") or self._dice("backdrop").choice(_ANY_BACKDROP)
        palette = art.get("palette") or self._dice("palette").choice(_ANY_PALETTE)
        self._backdrop = catalogue.entry("backdrops", backdrop)
        self._palette = catalogue.entry("palettes", palette)
        self._lead = art if "figure" in art or "wears" in art else None
        self._cast = [*art.get("with", ()), *([self._lead] if self._lead else [])]

    def icons(self) -> list[str]:
        layers = (*self._backdrop["layers"], *self._art.get("layers", ()))
        names = [figure.get("figure") for figure in self._cast]
        return [name for name in (*names, *(layer.get("icon") for layer in layers)) if name]

    def draw(self, box: Box) -> Item:
        scale = min(box.height / 100, box.width / _LEAST_WIDTH)
        stage, radius = self._stage(box.width / scale, 100 - box.height / scale)
        body = self._art.get("sky") or self._backdrop.get("sky")
        body = body or ("none" if self._indoors else self._palette.get("body", "sun"))
        items = [*sky_and_sun(stage, body, radius), *self._contents(stage)]
        placed = Group(tuple(items), (scale, 0, 0, scale, box.x, box.y - stage.top * scale))
        return Group((placed,), clip=rectangle(box))

    @property
    def _indoors(self) -> bool:
        return bool(self._backdrop.get("indoors"))

    def _dice(self, purpose: str) -> Random:
        """Each part has dice of its own, so that changing one leaves the rest as they were."""
        return Random(f"{self._seed}/{purpose}")

    def _pose(self, figure: Data) -> str:
        usual = "portrait" if figure.get("wears") else self._backdrop.get("pose", "stand")
        pose = str(figure.get("pose", usual))
        if pose != "portrait" and (figure.get("wears") or "figure" not in figure):
            raise ArtError("Only a portrait wears a costume.", "Remove 'pose', or name a 'figure'.")
        return pose

    def _stage(self, width: float, top: float) -> tuple[Stage, float]:
        dice = self._dice("sun")
        focus, side = self._art.get("x", 0.5) * width, dice.choice((-1, 1))
        pose = self._pose(self._lead) if self._lead else None
        if pose is None:
            x, y, radius = focus + side * dice.uniform(22, 40), dice.uniform(30, 44), 14.0
        else:
            y, radius = POSES[pose].sun
            x = focus + side * dice.uniform(*((18, 28) if pose == "landmark" else (0, 4)))
        if self._indoors or pose == "relic":
            x, y = focus, 46
        if "sky_at" in self._art:
            across, down = self._art["sky_at"]
            x, y, radius = across * width, top + down * (100 - top), min(radius, 17)
        palette = Palette.of(self._palette)
        stage = Stage(width, top, palette, (x, y), focus, self._catalogue.icon)
        return stage, radius * dice.uniform(0.92, 1.06)

    def _contents(self, stage: Stage) -> Iterator[Item]:
        starry = self._palette.get("stars") and not self._indoors
        names = [*(["stars"] if starry else []), *_listed(self._backdrop.get("weather"))]
        weather = [
            WEATHER[name] for name in dict.fromkeys(names + _listed(self._art.get("weather")))
        ]
        # In order of depth; at equal depth, in the order of these four kinds.
        steps: list[tuple[float, int, Iterator[Item]]] = []
        for index, data in enumerate([*self._backdrop["layers"], *self._art.get("layers", ())]):
            layer = Layer(stage, self._dice(f"layer {index}"), **data)
            steps.append((layer.depth, 1, KINDS[layer.kind](layer)))
        for data in weather:
            layer = Layer(stage, self._dice(data["kind"]), **data)
            steps.append((layer.depth, 3 if layer.depth else 0, KINDS[layer.kind](layer)))
        for index, data in enumerate(self._cast):
            figure = self._figure(stage, data, index)
            steps.append((figure.depth, 2, figure.draw(self._dice(f"figure {index}"))))
        for *_, items in sorted(steps, key=lambda step: step[:2]):
            yield from items

    def _figure(self, stage: Stage, data: Data, index: int) -> Figure:
        x = data.get("x", 0.5 if data is self._lead else (0.82, 0.18)[index % 2]) * stage.width
        pieces = [self._catalogue.entry("costumes", name) for name in _listed(data.get("wears"))]
        ground = self._backdrop.get("ground", 88)
        return Figure(stage, data, self._pose(data), x, ground, self._indoors, pieces)


def _listed(names: str | list[str] | None) -> list[str]:
    return [names] if isinstance(names, str) else list(names or ())
