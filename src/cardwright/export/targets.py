"""Every `--to` of `export`: the options that it takes, and what writes its files."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from cardwright.decks import Deck
from cardwright.decks.files import reference_decks
from cardwright.export.spreadsheets import csv_files, xlsx_files
from cardwright.problems import UsageError, suggest
from cardwright.project.output_folder import Files

if TYPE_CHECKING:
    from cardwright.export.job import Job
    from cardwright.press.inks import Profile

_DRAWN = ("theme", "card_size")
# The options that each target takes.
TARGETS: Mapping[str, tuple[str, ...]] = {
    "png": (*_DRAWN, "dpi", "bleed"),
    "tts": (*_DRAWN, "dpi", "url"),
    "mpc": _DRAWN,
    "tgc": _DRAWN,
    "drivethru": (*_DRAWN, "icc"),
    "cockatrice": (*_DRAWN, "dpi"),
    "web": (),
    "csv": (),
    "xlsx": (),
}
_LEAST_DPI, _MOST_DPI, _PRINT_DPI, _SCREEN_DPI = 20, 2400, 300, 200
TABLE_WRITERS = {"csv": csv_files, "xlsx": xlsx_files}


def check_options(target: str, options: Mapping[str, object]) -> None:
    if target not in TARGETS:
        raise UsageError(f"There is no export to '{target}'. {suggest(target, TARGETS)}")
    for option, value in options.items():
        if value is not None and option not in TARGETS[target]:
            takers = ", ".join(name for name, taken in TARGETS.items() if option in taken)
            flag = option.replace("_", "-")
            raise UsageError(f"An export to {target} takes no --{flag}. That is for {takers}.")
    if isinstance(dpi := options["dpi"], int) and not _LEAST_DPI <= dpi <= _MOST_DPI:
        raise UsageError(f"dpi: {dpi} is out of range. Use {_LEAST_DPI} to {_MOST_DPI}.")


def picture_files(
    job: "Job",
    target: str,
    deck: Deck | None,
    dpi: int | None,
    bleed: float,
    address: str | None,
    profile: "Profile | None",
) -> Files:
    # Imported late, as a spreadsheet needs nothing that draws.
    from cardwright.export import cockatrice, pictures, shops, tabletop_simulator

    match target:
        case "png":
            return pictures.png_files(job, dpi or _PRINT_DPI, bleed)
        case "mpc" | "tgc":
            return shops.shop_files(job, shops.SHOPS[target])
        case "drivethru":
            return shops.drivethru_files(job, profile)
        case "tts":
            return tabletop_simulator.tts_files(job, dpi or _SCREEN_DPI, address)
        case "cockatrice":
            decks = [deck] if deck else reference_decks(job.game)
            return cockatrice.cockatrice_files(job, dpi or _SCREEN_DPI, decks)
    raise ValueError(f"{target} is no export of pictures")
