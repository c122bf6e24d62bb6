"""The Combat Results Table of game.yaml: as it is played, printed and calculated with."""

from cardwright.script import *

# A loss that no Endurance survives.
KILLED = 1_000_000
# The die's faces from worst to best: its 10 counts as 0.
ROLLS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"]
MOST_EP = 200
# Each digit ten times.
RANDOM_NUMBERS = (
    "3817831144 6321027786 9640902937 3139684844 4040511677"
    " 3095866025 8235606059 5102929878 2925674745 1812535379"
)


class WrittenTable(Phrases):
    ratios: list[int] = says(about="The highest Combat Ratio of each column.", least=-99, fewest=1)
    rows: dict[str, str] = says(about="A row of cells for each roll.", one_of=ROLLS, fewest=10)
    extends: str = says(about="Takes its columns and rows from that table.")
    attacker_loss: int = says(about="Added to every loss of the attacker but K.", least=0)


@dataclass(eq=False)
class Losses:
    attacker: int
    defender: int


@dataclass(eq=False)
class Chances:
    """Of how a duel ends."""

    attacker: float = 0.0
    defender: float = 0.0
    both_die: float = 0.0


@dataclass(eq=False)
class CombatTable:
    ratios: list[int]
    # By the roll, and then by the column.
    rows: list[list[Losses]]

    def column(self, ratio: int) -> int:
        return sum(ratio > highest for highest in self.ratios)

    def losses(self, ratio: int, face: int) -> Losses:
        return self.rows[face][self.column(ratio)]

    def chances(self, column: int, attacker: int, defender: int) -> Chances:
        """Exactly, for fighters with that much Endurance."""
        # A roll that hurts nobody is as good as rolled again.
        cells = [row[column] for row in self.rows if row[column].attacker + row[column].defender]
        wins, loses, both = 0.0, 0.0, 0.0
        # The chance that the duel comes to each pair of losses.
        reached = [0.0] * (attacker * defender)
        reached[0] = 1.0
        for at in range(len(reached)):
            if reached[at] > 0.0:
                share, left, right = reached[at] / len(cells), at // defender, at % defender
                for cell in cells:
                    falls = left + cell.attacker >= attacker
                    kills = right + cell.defender >= defender
                    if falls and kills:
                        both += share
                    elif kills:
                        wins += share
                    elif falls:
                        loses += share
                    else:
                        reached[at + cell.attacker * defender + cell.defender] += share
        return Chances(wins, loses, both)


def loss_in(text: str) -> int:
    return KILLED if text in ("K", "k") else as_number(text)


def read_row(name: str, face: str, extra: int) -> list[Losses]:
    table, place = options.combat_tables[name], f"combat_tables.{name}.rows.{face}"
    row: list[Losses] = []
    for cell in words_in(table.rows[face]):
        halves = cell.split("/")
        attacker, defender = loss_in(halves[0]), loss_in(halves[-1])
        if len(halves) != 2 or attacker < 0 or defender < 0:
            refuse(place, "A cell of this row cannot be read.", "Write cells as 3/6 or K/0.")
        row.append(Losses(min(attacker + extra, KILLED), defender))
    if len(row) != len(table.ratios) + 1:
        message = f"The table has {len(table.ratios) + 1} columns, and this row has {len(row)}."
        refuse(place, message, "Give it one cell for each column.")
    return row


def read_table(name: str) -> CombatTable:
    """It refuses a table that cannot be played."""
    tables, place = options.combat_tables, f"combat_tables.{name}"
    if name not in tables:
        refuse("combat_table", f"There is no combat table '{name}'.", one_of_these(list(tables)))
    table, whole = tables[name], [each for each in tables if not tables[each].extends]
    if table.extends and table.extends not in whole:
        message = f"There is no table '{table.extends}' with rows of its own."
        refuse(f"{place}.extends", message, one_of_these(whole))
    if table.extends and (table.rows or table.ratios):
        message = "This table has figures of its own too."
        refuse(f"{place}.extends", message, "Keep one or the other.")
    base = table.extends or name
    ratios, place = tables[base].ratios, f"combat_tables.{base}"
    if not (ratios and tables[base].rows):
        refuse(place, "This table has no figures.", "Give it 'ratios' and 'rows', or 'extends'.")
    if any(ratios[at - 1] >= ratios[at] for at in range(1, len(ratios))):
        refuse(f"{place}.ratios", "The ratios do not rise from left to right.", "Sort them.")
    rows = [read_row(base, f"{face}", table.attacker_loss) for face in range(10)]
    for column in range(len(ratios) + 1):
        if not any(row[column].attacker + row[column].defender for row in rows):
            message = f"Nobody is ever hurt in column {column + 1}, so its duels would never end."
            refuse(f"{place}.rows", message, "Give some roll a loss.")
    return CombatTable(ratios, rows)


def one_of_these(names: list[str]) -> str:
    return f"Use one of: {', '.join(names)}." if names else "Add one under 'combat_tables'."


def check_options() -> None:
    read_table(options.combat_table)
    for name in options.combat_tables:
        read_table(name)


def odds(attacker: str, defender: str, table: str) -> Facts:
    played_table = read_table(table or options.combat_table)
    left, right = read_fighter(attacker), read_fighter(defender)
    chances = played_table.chances(played_table.column(left[0] - right[0]), left[1], right[1])
    return Facts(attacker=chances.attacker, defender=chances.defender, both_die=chances.both_die)


def read_fighter(text: str) -> list[int]:
    scores = [as_number(part.strip()) for part in text.split("/")]
    if len(scores) != 2 or scores[0] < 0 or not 1 <= scores[1] <= MOST_EP:
        fix = f"Write CS/EP, such as 15/25, with EP from 1 to {MOST_EP}."
        refuse("", f"'{text}' is not a fighter.", fix)
    return scores


# ---- The printed charts ----

# The rulebook's worked example.
EXAMPLE_RATIO = -3
EXAMPLE_ROLLS = [6, 2, 0, 7]
EXAMPLE_ENDURANCE = [25, 24]


def chart_data() -> Facts:
    table = read_table(options.combat_table)
    cells = [[cell_facts(cell) for cell in row] for row in table.rows]
    rows = [Facts(roll=int(face), cells=cells[int(face)]) for face in ROLLS]
    first = table.losses(EXAMPLE_RATIO, EXAMPLE_ROLLS[0])
    return Facts(
        combat=Facts(name=options.combat_table, columns=headings(table.ratios), rows=rows),
        example=Facts(cell_facts(first), ratio=EXAMPLE_RATIO, roll=EXAMPLE_ROLLS[0]),
        duel=worked_duel(table),
        random_numbers=[[int(digit) for digit in row] for row in words_in(RANDOM_NUMBERS)],
    )


def signed(ratio: int) -> str:
    return f"+{ratio}" if ratio > 0 else f"−{-ratio}" if ratio else "0"


def headings(ratios: list[int]) -> list[str]:
    found = [f"{signed(ratios[0])} or less"]
    for at in range(1, len(ratios)):
        below, high = ratios[at - 1], ratios[at]
        found.append(signed(high) if below + 1 == high else f"{signed(below + 1)}/{signed(high)}")
    return found + [f"{signed(ratios[-1] + 1)} or more"]


def cell_facts(cell: Losses) -> Facts:
    losses = ["K" if loss == KILLED else f"{loss}" for loss in [cell.attacker, cell.defender]]
    return Facts(attacker=losses[0], defender=losses[1])


def worked_duel(table: CombatTable) -> list[Facts]:
    """Each roll until one of the two is dead, with the EP that they have left."""
    rolls: list[Facts] = []
    left = EXAMPLE_ENDURANCE
    for face in EXAMPLE_ROLLS:
        if min(left) > 0:
            cell = table.losses(EXAMPLE_RATIO, face)
            left = [max(left[0] - cell.attacker, 0), max(left[1] - cell.defender, 0)]
            rolls.append(Facts(cell_facts(cell), roll=face, left=left))
    return rolls
