"""Every picture that a card can ask for."""

from collections.abc import Iterable, Mapping
from copy import copy
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardwright.artwork import heraldry
from cardwright.artwork.catalogue import Catalogue
from cardwright.artwork.errors import ArtError
from cardwright.artwork.geometry import MIDDLE, Point, contained
from cardwright.artwork.icons import bundled_icon, is_one_path
from cardwright.artwork.own_icons import drawn_icon, is_cut_out, kept_icon
from cardwright.artwork.photographs import LEAST_DPI, Photograph, read_photograph
from cardwright.artwork.scene import Scene
from cardwright.artwork.schemas import file_schema, scene_schema
from cardwright.documents import Document
from cardwright.drawing.colours import BLACK
from cardwright.drawing.model import Box, Item, Paint, Shape
from cardwright.project import Project
from cardwright.project.bundled_icons import common_icons, icon_svg

if TYPE_CHECKING:
    from cardwright.artwork.svg import Vector

# A file's name, `{file, fit, focus}` or a scene. Nothing at all is a scene picked by the seed.
Art = str | Mapping[str, Any] | None
_MOST_KEPT = 512


class Studio:
    """A mistake in a request raises ArtError; one in a data file under art/, InputError."""

    def __init__(self, project: Project, game_name: str) -> None:
        self._catalogue = Catalogue(project, game_name)
        self._files: dict[tuple[Path, tuple[int, int]], Photograph | Vector] = {}
        self._checked: dict[str, Mapping[str, Any]] = {}
        self._keeps_colours = False

    def keeping_icon_colours(self) -> "Studio":
        """One that paints none of the project's own icons, so that black and white stay apart."""
        other = copy(self)
        other._keeps_colours = True
        return other

    def picture(self, art: Art, box: Box, seed: str, focus: Point = MIDDLE) -> Item:
        """Cropped to fill the box. The same seed always draws the same scene."""
        if box.width <= 0 or box.height <= 0:
            raise ArtError("The picture's box has no area.", "Give it a width and a height.")
        art = self._check(art)
        if "file" in art:
            across, down = art.get("focus", focus)
            return self._file(art["file"]).filling(box, (across, down))
        return Scene(art, seed, self._catalogue).draw(box)

    def fit(self, art: Art, usual: str) -> str:
        """`cover` or `contain`: what the art itself asks for, or else the `usual`."""
        art = self._check(art)
        return str(art.get("fit", usual)) if "file" in art else "cover"

    def is_icon(self, art: Art, *, by_look: bool) -> bool:
        """Whether it lies in an icons folder or, `by_look`, has a transparent surround."""
        art = self._check(art)
        if "file" not in art or art.get("fit") == "cover":
            return False
        if "icons" in art["file"].lower().replace("\\", "/").split("/")[:-1]:
            return True
        return by_look and is_cut_out(self._file(art["file"]))

    def whole_icon(self, art: Art, box: Box, paint: Paint) -> Item:
        """A picture that `is_icon`, as large as fits. Only a silhouette takes the paint."""
        name = self._check(art)["file"]
        if packed := self._catalogue.packed_icon(name):
            icon = bundled_icon(packed)
            return Shape(icon.in_frame(box), paint, even_odd=icon.even_odd)
        file = self._file(name)
        if self._keeps_colours and self.is_icon(art, by_look=False):
            return kept_icon(file, box, paint)
        if isinstance(file, Photograph) and paint == BLACK:
            return file.filling(contained(file.size, box), MIDDLE)
        return drawn_icon(file, box, paint, tint=False)

    def whole_place(self, art: Art, box: Box) -> Box:
        """The largest part of the box that a file fills without being cropped."""
        name = self._check(art)["file"]
        packed = self._catalogue.packed_icon(name)
        return contained(bundled_icon(packed).page[2:] if packed else self._file(name).size, box)

    def whole_size(self, name: str, room: tuple[float, float]) -> tuple[float, float]:
        """The largest size within `room` at which a file is neither cropped nor blurred."""
        picture = self._file(name)
        width, height = picture.size
        scale = min(room[0] / width, room[1] / height)
        if isinstance(picture, Photograph):
            scale = min(scale, 72 / LEAST_DPI)
        return width * scale, height * scale

    def arms(self, name: str, box: Box) -> Item:
        """The shield of that name, or one that shows the picture file of that name."""
        if Path(name).suffix and name not in self._catalogue.section("arms"):
            arms: Mapping[str, Any] = {"picture": name}
        else:
            arms = self._catalogue.entry("arms", name)
        if "picture" in arms:
            picture = self._file(arms["picture"])
            _refuse_losses(picture)
            field = heraldry.blazon({"field": "argent"}, self._catalogue.icon)
            field.append(picture.filling(heraldry.FIELD, MIDDLE))
        else:
            field = heraldry.blazon(arms, self._catalogue.icon)
        return heraldry.shield(field, arms.get("rim", "or"), box)

    def icon(self, name: str, box: Box, paint: Paint, *, tint: bool = False) -> Item:
        """A black silhouette takes the paint. Any other keeps its colours, unless `tint`."""
        keep = self._keeps_colours and not tint
        if (file := self._catalogue.icon_file(name)) and (keep or not is_one_path(file)):
            _refuse_losses(picture := self._read(file, file.name))
            return kept_icon(picture, box, paint) if keep else drawn_icon(picture, box, paint, tint)
        icon = self._catalogue.icon(name)
        return Shape(icon.in_frame(box), paint, even_odd=icon.even_odd)

    def has_icon(self, name: str) -> bool:
        return self._catalogue.has_icon(name)

    def is_token(self, name: str) -> bool:
        """Whether {name} means the icon of that name. {tap} does not mean a water tap."""
        meant = name in common_icons() or ("-" in name and self.has_icon(name))
        return meant or self._catalogue.icon_file(name) is not None

    def icon_authors(self, names: Iterable[str]) -> list[str]:
        """Who drew these icons, each once, in alphabetical order."""
        return self._catalogue.authors(names)

    def credit(self, art: Art) -> str:
        """The authors of the icons in a picture, as "Delapouite, Lorc"; empty if it has none."""
        art = self._check(art)
        if "file" not in art:
            icons = set(Scene(art, "", self._catalogue).icons())
        elif packed := self._catalogue.packed_icon(art["file"]):
            icons = {packed}
        else:
            file = self._catalogue.picture(art["file"])
            icons = {file.stem} if file.parts[-2] == "icons" else set()
        return ", ".join(self.icon_authors(icons))

    def warnings(self, art: Art, box: Box) -> list[str]:
        """What will print worse than the designer expects."""
        art = self._check(art)
        if "file" not in art or self._catalogue.packed_icon(art["file"]):
            return []
        name, picture = art["file"], self._file(art["file"])
        if not isinstance(picture, Photograph):
            return [f"The picture '{name}' {loss}" for loss in picture.warnings()]
        dpi = picture.dpi(box)
        if round(dpi) >= LEAST_DPI:
            return []
        width, height = (round(side * 300 / dpi) for side in picture.size)
        return [
            f"The picture '{name}' prints at {dpi:.0f} dpi and will look blurred."
            f" Use one of about {width} x {height} pixels."
        ]

    def _check(self, art: Art) -> Mapping[str, Any]:
        if (key := repr(art)) not in self._checked:
            data: Any = {"file": art} if art and isinstance(art, str) else art or {}
            if not isinstance(data, Mapping):
                raise ArtError("'art' must be a file's name, or keys with values.")
            schema = file_schema() if data.keys() & {"file", "focus", "fit"} else scene_schema()
            verdict = schema.read(Document("", {"art": data}), ("art",))
            errors = [ArtError(problem.message, problem.fix) for problem in verdict.problems]
            errors += [error for _, error in self._catalogue.unknown_names(verdict)]
            if errors:
                *others, last = errors
                raise ArtError(" ".join([*map(str, others), last.message]), last.fix)
            _make_room(self._checked)
            self._checked[key] = self._with_icon_file(verdict.value)
        return self._checked[key]

    def _with_icon_file(self, art: Mapping[str, Any]) -> Mapping[str, Any]:
        """An icon's bare name stands for its file."""
        name, catalogue = art.get("file"), self._catalogue
        if not name or catalogue.find(name) or not catalogue.has_icon(name):
            return art
        return {**art, "file": catalogue.icon_picture(name)}

    def _file(self, name: str) -> "Photograph | Vector":
        if packed := self._catalogue.packed_icon(name):
            return _packed_picture(packed)
        return self._read(self._catalogue.picture(name), name)

    def _read(self, file: Path, name: str) -> "Photograph | Vector":
        try:
            status = file.stat()
            stamp = (status.st_mtime_ns, status.st_size)
            if (file, stamp) not in self._files:
                _make_room(self._files)
                if file.suffix.lower() == ".svg":
                    from cardwright.artwork.svg import read_vector

                    self._files[file, stamp] = read_vector(
                        file.read_bytes(), name, self._catalogue.font_folders
                    )
                else:
                    self._files[file, stamp] = read_photograph(file, stamp)
        except OSError as error:
            raise ArtError(f"The picture '{name}' cannot be read: {error.strerror}.") from error
        return self._files[file, stamp]


@lru_cache(maxsize=_MOST_KEPT)
def _packed_picture(icon: str) -> "Vector":
    from cardwright.artwork.svg import read_vector

    return read_vector(icon_svg(icon), f"icons/{icon}.svg")


def _refuse_losses(picture: "Photograph | Vector") -> None:
    if not isinstance(picture, Photograph) and picture.source.losses:
        raise ArtError(f"The picture '{picture.source.name}' {picture.source.losses[0]}")


def _make_room(cache: dict[Any, Any]) -> None:
    if len(cache) >= _MOST_KEPT:
        cache.clear()
