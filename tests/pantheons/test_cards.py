"""What abilities print, and what `check` says of those that cannot work."""

import pytest
from game_kit import yaml
from pantheons_kit import FOLDER, bundled, card, game_with

from cardwright.cards.frozen import thaw
from cardwright.documents import read_yaml
from cardwright.games.loading import load_rules, script_problems
from cardwright.problems import InputError

# The card's type, its ability, and the wording.
WORDINGS = """
city | {name: Temple, produce: {magic: 1}} | **Temple.** Gain 1 {magic} at the start of your turn.
god | {produce: {money: 2}, behind: 1} | Gain 2 {money} at the start of your turn if a rival leads you in {influence}.
hero | {influence: 1, per: {type: city, port: true}} | You have +1 {influence} for each of your ports.
artifact | {influence: 2, if: {type: hero, count: 2}} | You have +2 {influence} while you have 2 or more heroes.
army | {combat: 1, to: {type: army, region: North}} | Your other North armies get +1 {combat}.
army | {combat: 2, while: attacking, against: {type: city}} | This army gets +2 {combat} when attacking cities.
army | {combat: 2, while: defending, against: {type: ship}} | This army gets +2 {combat} when defending against ships.
leader | {combat: 1, against: {type: monster}} | The card it leads gets +1 {combat} against monsters.
terrain | {combat: 1, against: {type: army}} | Its city gets +1 {combat} when attacked by armies.
city | {discount: {money: 1, power: 1}, for: {type: monster}} | Your monsters cost 1 {money} and 1 {power} less to play.
artifact | {summon: {type: monster}} | Exploit this artifact to play a monster without paying its {power}.
ship | {trait: forager} | **Forager.** It needs no upkeep.
city | {when: destroyed, do: [{draw: 2}]} | When this city is sacked, draw 2 cards.
god | {when: wins, do: [{power: 1}, {drain: 1}]} | Whenever you win a battle, gain 1 {power} and each rival loses 1 {power}.
event | {act: [{seek: {type: army}}]} | Put up to one army from your deck into your hand.
event | {act: [{recover: {type: unit}}]} | Put up to one unit from your discard pile into your hand.
event | {act: [{destroy: {type: artifact}}, {heal: {type: hero}}]} | Destroy an enemy artifact. Remove all damage from one of your heroes.
event | {act: [{power: 1}, {gain: {money: 2}}, {draw: 1}]} | Gain 2 {money} and 1 {power}. Draw a card.
event | {act: [{destroy: {type: unit, in: garrison, up_to: 4}}]} | Destroy an enemy unit of 4 or less printed {combat} in a garrison.
power | {battle: [{rally: 2}]} | **In battle:** Your side gets +2 {combat}.
"""  # noqa: E501
# Those that no wording can say: the card's type, its fields, and a part of the message.
FAULTS = """
city | abilities: [{combat: 1, while: attacking}] | 'while' cannot work here
city | abilities: [{influence: 1, behind: 1}] | 'behind' cannot work here
city | abilities: [{influence: 1, per: {type: city, region: Nroth}}] | 'North'
city | abilities: [{influence: 1, per: {type: ship, port: true}}] | 'port' cannot work here
city | abilities: [{influence: 1, per: {type: ship, count: 2}}] | 'count' cannot work here
event | abilities: [{act: [{damage: {type: army}}]}] | make no ability
"""
# Those that the script finds: the same, with a part of the fix.
MISTAKES = """
army | abilities: [{summon: {type: monster}}] | An army cannot have 'summon' | artifact
artifact | abilities: [{summon: {type: army}}] | Only monsters | type: monster
artifact | abilities: [{combat: 1}] | does not fight | Add 'to'
artifact | abilities: [{combat: 1, to: {type: terrain}}] | takes part in a battle | Use one of
city | abilities: [{discount: {money: 1}}] | what is cheaper | Add 'for'
city | abilities: [{influence: 1, per: {type: unit, in: field}}] | cannot work | Remove 'in'
city | abilities: [{influence: 1, per: {type: city, up_to: 1}}] | combat value | Remove
city | abilities: [{influence: 1, per: {type: hero, region: North}}] | prints a region | Remove
monster | abilities: [{trait: forager}] | changes nothing | army, ship
hero | abilities: [{when: turn}] | Nothing happens | Add 'do'
god | abilities: [{when: played, do: [{draw: 1}]}] | never played | 'turn'
army | abilities: [{when: wins, do: [{march: {type: army}}]}] | cannot work | when: turn
event | abilities: [{act: [{rally: 1}]}] | cannot work | under 'battle'
event | abilities: [{act: [{destroy: {type: city}}]}] | cannot act on any city | Use one of
event | abilities: [{act: [{draw: 1}]}, {act: [{draw: 1}]}] | has one 'act' | the first
power | pantheon: Tset | No god heads | 'Test'
army | region: Norht | no city lies in | 'North'
location | sea_only: true | disagrees | the same 'sea_only'
city | {region: Skerry, sea_only: true} | has no port | port: true
terrain | yields: {magic: 1} | no magic | Remove 'magic'
"""


def rows(table):
    return [row.split(" | ") for row in table.strip().splitlines()]


def test_abilities_read_as_an_editor_would_have_them():
    examples = rows(WORDINGS)
    cards = [
        card(card_type, f"Case {place}", abilities=[yaml(ability)])
        for place, (card_type, ability, _) in enumerate(examples)
    ]
    game = game_with(
        *cards,
        card("monster", "Glutton", upkeep={"provisions": 2}),
        card("location", "Keep", defence=3),
    )
    printed = [game.cards[f"case-{place}"].rules_markup for place in range(len(examples))]
    assert printed == [wording for _, _, wording in examples]
    assert "costs 2 {provisions} a turn" in game.cards["glutton"].rules_markup
    assert "a hero of 4 or more {combat}" in game.cards["keep"].rules_markup


def test_each_wording_reads_back_as_its_data():
    examples = rows(WORDINGS)
    cards = [card(row[0], f"Case {at}", abilities=[row[2]]) for at, row in enumerate(examples)]
    game = game_with(*cards)
    read = [thaw(game.cards[f"case-{at}"].fields["abilities"]) for at in range(len(examples))]
    assert read == [[yaml(ability)] for _, ability, _ in examples]


def test_the_bundled_cards_are_sentences_and_all_are_understood():
    cards = [each for file in FOLDER.glob("cards/*") for each in read_yaml(file).data]
    typed = [ability for each in cards for ability in each.get("abilities", ())]
    assert len(typed) > 50 and all(isinstance(each, str) for each in typed)
    assert not bundled().warnings


def test_a_card_that_cannot_help_itself_has_to_say_so():
    typed = card("army", "Banner", abilities=["Your armies get +1 {combat}."])
    vocabulary = load_rules(bundled()).vocabulary
    faults = vocabulary.read({**typed, "id": "banner"}, {}, bundled().options).faults
    assert [fault.rule for fault in faults] == ["not-simulated"]


def cases(table):
    return [card(row[0], f"Case {at:02}", **yaml(row[1])) for at, row in enumerate(rows(table))]


def assert_each_is_reported_once(problems, table):
    assert len(problems) == len(rows(table))
    for at, (_, _, *parts) in enumerate(rows(table)):
        (problem,) = [it for it in problems if f"Case {at:02}" in it.message]
        assert all(part in str(problem) for part in parts), str(problem)


def test_data_that_no_wording_says_is_refused():
    with pytest.raises(InputError) as raised:
        game_with(*cases(FAULTS))
    assert_each_is_reported_once(raised.value.problems, FAULTS)


def test_the_script_refuses_what_could_never_work():
    problems = script_problems(game_with(*cases(MISTAKES)), playing=True)
    assert_each_is_reported_once(problems, MISTAKES)
