"""Words that mean the same, and idioms that stand for longer wordings."""

from cardwright.script.declarations import synonyms, wording

# These add nothing to a rule.
synonyms("", "just", "simply", "also", "as well", "always", "straight", "new", "first of all")
synonyms("", "you want", "you like", "you wish", "they want", "they like", "one at a time")
synonyms("", "if you want", "if you wish", "if you like", "if they want", "if they wish", "ever")
synonyms("", "straight away", "too")
synonyms("your", "ur")
synonyms("you have", "youve")
synonyms("including", "incl")
synonyms("equal to", "=")
synonyms("second", "2nd")
synonyms("a other", "another one of")
synonyms("a", "an")
synonyms("it", "he", "she", "him", "her")
synonyms("its", "his")
synonyms("it is", "he's", "she's")
synonyms("do", "does")
synonyms("go", "goes")
synonyms("must", "have to", "has to", "need to")
synonyms("you may", "you get to", "you are allowed to")
synonyms("cant", "is not allowed to", "are not allowed to", "can never")
synonyms("have", "have got", "has got")
synonyms("you have", "you've got")
synonyms("they have", "they've", "they've got")
synonyms("to", "in order to")
synonyms("when", "as soon as")
synonyms("then", "after that", "afterwards", "afterward")
synonyms("this", "this one")
synonyms("permanently", "for good", "perm", "forever")
synonyms("destroy", "get rid of")
synonyms("reveal", "show", "flip over", "turn over")
synonyms("revealed", "showed", "shown")
synonyms("trashed", "scrapped", "banished")
synonyms("look at", "have a look at", "take a look at")
synonyms("look through", "go through")
synonyms("opponent", "opp", "face")
synonyms("target", "tgt")
synonyms("attack", "atk")
synonyms("exhaust", "exh")
synonyms("sacrifice", "sac")
synonyms("discard", "disc")
synonyms("until", "til", "till")
synonyms("the number", "#")
synonyms("at most", "<=")
synonyms("at least", ">=")
synonyms("less than", "<")
synonyms("more than", ">")
synonyms("a other", "another")
synonyms("is", "are")
synonyms("it is", "it's", "they're")
synonyms("have", "has")
synonyms("you have", "you've")
synonyms("cant", "can't", "cannot", "can not", "may not", "is unable to")
synonyms("dont", "don't", "do not", "doesn't", "does not", "didn't", "did not")
synonyms("is not", "isn't", "aren't")
synonyms("have not", "haven't", "hasn't")
synonyms("when", "whenever", "each time", "every time", "any time")
synonyms("each", "every")
synonyms("while", "as long as", "so long as", "for as long as", "whilst")
synonyms("less", "fewer", "lower")
synonyms("more", "greater", "higher")
synonyms("extra", "additional", "bonus")
synonyms("their", "his or her", "his/her")
synonyms("they", "he or she")
synonyms("opponent", "rival", "your opponent", "the opponent", "your rival", "adversary")
synonyms("opponent", "enemy hero", "the enemy hero", "enemy player", "the enemy player")
synonyms("opponent", "opposing player", "the opposing player", "the other player")
synonyms("opponent", "other player", "defending player", "the defending player")
synonyms("a opponent", "another player")
synonyms("enemy", "foe", "opposing", "hostile")
synonyms("friendly", "allied")
synonyms("you", "yourself", "your hero")
synonyms("player", "hero")
synonyms("this", "~", "cardname")
synonyms("damage", "dmg", "points of damage", "point of damage")
synonyms("and", "&")
synonyms("exhaust", "tap")
synonyms("exhausted", "tapped")
synonyms("ready", "untap", "untapped", "readied", "unexhaust")
synonyms("cleanup", "clean-up", "clean-up phase", "cleanup phase")
synonyms("beginning", "start")
synonyms("twice", "two times", "2 times")

wording("at [the] beginning of (your|each of your) turn", "when your turn begins")
wording("[at] [the] beginning of [the] turn", "when your turn begins")
wording("(at|during) [the beginning of] your upkeep", "when your turn begins")
wording("(on|during) each of your turn", "when your turn begins")
wording("at [the] beginning of each [player] turn", "when a player's turn begins")
wording("at [the] beginning of [each|a] opponent turn", "when an opponent's turn begins")
wording("at [the] end of (your|each of your) turn", "when your turn ends")
wording("[at] [the] end of [the] turn", "when your turn ends")
wording("at [the] end of each [player] turn", "when a player's turn ends")
wording("at [the] end of [each|a] opponent turn", "when an opponent's turn ends")
wording("(battlecry|fanfare|on play|when played|when cast|play)", "when this is played")
wording("(on enter|on entry|on arrival|on summon|when summoned|etb)", "when this enters play")
wording(
    "(deathrattle|die|death|last words|last breath|on death|when destroyed|when killed)",
    "when this dies",
)
wording("(on attack|when attacking)", "when this attacks")
wording("(on block|when blocking)", "when this blocks")
wording("when attacked", "when this is attacked")
wording("when damaged", "when this takes damage")
wording("(on buy|on purchase|when bought|when purchased)", "when you buy this")
wording("(on gain|when gained|when acquired)", "when you gain this")
wording("(on trash|when trashed)", "when you trash this")
wording("(on discard|when discarded)", "when you discard this")
wording("when drawn", "when you draw this")
wording("{subject} attack or block", "{subject} attacks or {subject} blocks")
wording("{subject} block or (is|become) blocked", "{subject} blocks or {subject} is blocked")
wording("{subject} enter [play|the battlefield] or attack", "{subject} enters or {subject} attacks")
wording("{subject} enter [play|the battlefield] or die", "{subject} enters or {subject} dies")
wording("{subject} enter or leave play", "{subject} enters or {subject} leaves play")
wording("you (gain or buy|buy or gain) {subject}", "you gain {subject}")
wording("you gain or trash {subject}", "you gain {subject} or you trash {subject}")
wording("you gain or play {subject}", "you gain {subject} or you play {subject}")
wording("you discard or trash {subject}", "you discard {subject} or you trash {subject}")

wording("(library|draw pile|draw deck)", "deck")
wording("(discard pile|graveyard|grave)", "discard")
wording("(trash pile|scrap heap|scrap pile|exile)", "trash")
wording("(supply|market row|shop|store|trade row)", "market")
wording("(power|strength|atk)", "attack")
wording("(toughness|defense|defence|hp|hit points|max health)", "health")
wording("(mana cost|price)", "cost")
wording("(mana value|converted mana cost|cmc)", "cost")
wording("life points", "life")
wording("(gold|money|credit)", "coins")
wording("(victory point|vp|vps|pts)", "points")
wording("at [the beginning of] your end (step|phase)", "when your turn ends")
wording("at [the beginning of] each end (step|phase)", "when a player's turn ends")
wording("on kill", "when this kills a creature")
wording("on hit", "when this deals combat damage to a player")
wording("after you have played this [card]", "when you play this")
wording("{who} (have|is at) {limit} (health|hp) [left|remaining]", "{who} have {limit} life")
wording("your (health|hp) is {limit}", "your life is {limit}")
wording("life [is] {limit}", "your life is {limit}")
wording("discard {number}", "discard {number} cards")
wording("(trash|scrap) {number} [from [your] hand]", "trash {number} cards")
wording("throw (away {cards}|{cards} away)", "discard {cards}")
wording("bounce {cards}", "return {cards} to its owner's hand")
wording("topdeck {number}", "topdeck {number} cards")
wording(
    "[this [card|creature]] (enter|come into) [play|the battlefield] exhausted",
    "when this enters play, exhaust it",
)
wording(
    "[this [card|creature]] (enter|come into) [play|the battlefield] with {amount} {boost}"
    " counter [on it]",
    "when this enters play, put {amount} {boost} counters on it",
)
wording(
    "(gain|take) control of {cards} (until [the] end of [the] turn|this turn)",
    "gain control of {cards}, then at the end of this turn, return it to its owner's control",
)
wording(
    "(anything|any creature|a creature|creature) that attack this take {amount} damage",
    "when this is attacked, deal {amount} damage to the attacker",
)
wording(
    "put the next card you (gain|acquire) this turn {place}",
    "the next time you gain a card this turn, put it {place}",
)
wording(
    "the next card you (gain|acquire) this turn go {place}",
    "the next time you gain a card this turn, put it {place}",
)
wording("discard hand", "discard your hand")
wording("(trash|scrap) (up to|at most) {number} [from [your] hand]", "trash up to {number} cards")
wording("discard {number} , (random|at random)", "discard {number} cards at random")
wording("[go|return] back to [your] hand", "return this to its owner's hand")
wording("attack", "when this attacks")
wording("kill", "when this kills a creature")
wording("flip {cards}", "reveal {cards}")
wording(
    "steal {cards} (until [the] end of [the] turn|this turn)", "gain control of {cards} this turn"
)
wording("gain 1 {qualifier}", "gain a card {qualifier}")
wording("(on your|) next turn , you have {gains}", "at the start of your next turn, gain {gains}")
wording(
    "{effect} (each turn|on each of your turn) for the rest of the game",
    "for the rest of the game, at the start of your turn, {effect}",
)
wording(
    "for the rest of the game , you (have|get|gain) {gains} (each turn|on each of your turn)",
    "for the rest of the game, at the start of your turn, gain {gains}",
)
wording(
    "gain {gains} now , and {gains2} (at the beginning of your|on your|) next turn",
    "gain {gains}, then at the start of your next turn, gain {gains2}",
)
wording(
    "(any|all|each|) card you gain this turn go {place} [instead of (your|the) discard [pile]]",
    "this turn, when you gain a card, put it {place}",
)
wording(
    "(everything|all card) in the (market|supply) {predicate} {duration}",
    "cards {predicate} {duration}",
)
wording("[on] heads (,|:) {effect}", "if heads, {effect}")
wording("[on] tails (,|:) {effect}", "if tails, {effect}")
wording("on [a] [roll of] {limit} (,|:) {effect}", "if the roll is {limit}, {effect}")
wording("on a [roll of] {number} (,|:) {effect}", "if the roll is {number}, {effect}")
wording("(trash|destroy) this [card] after (use|you (use|spend|play) it|playing it)", "trash this")
wording("draw that many card plus {number}", "draw cards equal to that many plus {number}")
wording("gain a {head} {place} {qualifier}", "gain a {head} {qualifier} {place}")
wording("(create|summon) a {token} and a {token2}", "create a {token}, then create a {token2}")
wording(
    "(put the next card you buy this turn|the next card you buy this turn go) {place}",
    "the next time you buy a card this turn, put it {place}",
)
wording(
    "(any|all|each|) card you buy this turn go {place} [instead of (your|the) discard [pile]]",
    "this turn, when you buy a card, put it {place}",
)
wording("its a {filter}", "it is a {filter}")
wording(
    "you (have|get|gain) {gains} (each turn|on each of your turn)",
    "at the start of your turn, gain {gains}",
)
wording(
    "[you] draw a extra card (each turn|on each of your turn)",
    "at the start of your turn, draw a card",
)
wording(
    "(both|all|each) player draw a extra card (each turn|on each of their turn)",
    "at the start of each turn, that player draws a card",
)
