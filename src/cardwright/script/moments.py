"""The standard moments. A game's sentences may wait for those that its script tells of."""

from cardwright.script.declarations import moment

PLAYED = moment(
    "{player} (play^|cast) {card}",
    "{card} is (played|cast) [from your hand]",
    "{player} (play|cast) {card} from [your|their] hand",
    example="When you play a spell, draw a card.",
)
ENTERS_PLAY = moment(
    "{card} enter^ (play|the battlefield|the field|the board|the game|)",
    "{card} (come|is put) into play",
    "{card} (is summoned|is deployed|arrive)",
    "{player} (summon|deploy) {card}",
    "{card} (enter|come into) [play|the battlefield|the field] (under|on) {player} (control|side)",
    example="When this enters play, draw a card.",
    in_play=True,
)
LEAVES_PLAY = moment(
    "{card} leave^ (play|the battlefield|the field|the board)",
    example="When this leaves play, gain 2 life.",
    in_play=True,
)
DIES = moment(
    "{card} (die^|is destroyed|is killed|is defeated|is slain)",
    example="When this dies, draw a card.",
    in_play=True,
)
SACRIFICED = moment(
    "{player} sacrifice^ {card}",
    "{card} is sacrificed",
    example="When you sacrifice a creature, draw a card.",
    in_play=True,
)
ATTACKS = moment(
    "{card} attack^ [{other}]",
    "{player} attack with {card}",
    "{player} attack",
    example="When this attacks, gain 1 life.",
    in_play=True,
)
ATTACKS_PLAYER = moment(
    "{card} attack^ {player} [directly]",
    "{player} is attacked [by {card}]",
    example="When a creature attacks you, deal 1 damage to it.",
    in_play=True,
)
IS_ATTACKED = moment(
    "{card} is attacked [by {other}]", example="When this is attacked, gain 1 life.", in_play=True
)
BLOCKS = moment("{card} block^ [{other}]", example="When this blocks, draw a card.", in_play=True)
IS_BLOCKED = moment(
    "{card} (is^|become) blocked [by {other}]",
    example="When this is blocked, draw a card.",
    in_play=True,
)
KILLS = moment(
    "{card} (kill^|destroy|defeat) {other} [in combat|in battle]",
    "{card} attack and (kill|destroy) {other}",
    example="When this kills a creature, draw a card.",
    in_play=True,
)
IS_DAMAGED = moment(
    "{card} (take^ damage|is dealt damage|is damaged|receive damage)",
    example="When this takes damage, draw a card.",
    in_play=True,
)
SURVIVES_DAMAGE = moment(
    "{card} (survive^ damage|take damage and survive|is (damaged|dealt damage) and survive)",
    example="When this survives damage, draw a card.",
    in_play=True,
)
DEALS_DAMAGE = moment(
    "{card} deal^ damage", example="When this deals damage, gain that much life.", in_play=True
)
DAMAGES_CARD = moment(
    "{card} (deal^ damage to|damage|hit) {other}",
    example="When this deals damage to a creature, destroy it.",
    in_play=True,
)
DAMAGES_PLAYER = moment(
    "{card} (deal^ damage to|damage|hit) {player}",
    "{player} (take damage|is dealt damage|is damaged)",
    example="When this deals damage to a player, draw a card.",
    in_play=True,
)
HITS_CARD = moment(
    "{card} deal^ combat damage to {other}",
    example="When this deals combat damage to a creature, gain 1 life.",
    in_play=True,
)
HITS_PLAYER = moment(
    "{card} deal^ combat damage to {player}",
    example="When this deals combat damage to a player, draw a card.",
    in_play=True,
)
IS_HEALED = moment(
    "{card} is healed",
    "{player} heal {card}",
    example="When a creature is healed, draw a card.",
    in_play=True,
)
GAINS_LIFE = moment(
    "{player} (gain^ life|gain health|heal|is healed)",
    example="When you gain life, this gets +1/+1.",
)
LOSES_LIFE = moment("{player} lose^ (life|health)", example="When you lose life, draw a card.")
DRAWN = moment(
    "{player} draw^ {card}", "{card} is drawn", example="When you draw a card, gain 1 life."
)
DISCARDED = moment(
    "{player} discard^ {card}",
    "{card} is discarded",
    example="When you discard a card, draw a card.",
)
BOUGHT = moment(
    "{player} (buy^|purchase) {card}", "{card} is bought", example="When you buy this, +1 buy."
)
GAINED = moment(
    "{player} (gain^|acquire) {card}",
    "{card} is gained",
    example="When you gain this, +1 card.",
    needs="market",
)
TRASHED = moment(
    "{player} (trash^|scrap|exile|banish) {card}",
    "{card} is (trashed|scrapped|exiled|banished)",
    example="When you trash this, draw a card.",
)
TURN_BEGINS = moment(
    "{player:owner} turn (begin^|start)", example="When your turn begins, draw a card."
)
TURN_ENDS = moment(
    "{player:owner} turn end^",
    "{player} end (your|their) turn",
    example="When your turn ends, gain 1 life.",
)
