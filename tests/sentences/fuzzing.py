"""Text that nobody would type, made from the examples."""

from random import Random

from sentences.grammars import game

from cardwright.sentences.advice import advice, two_meanings
from cardwright.sentences.yaml_form import from_data, to_data, to_sentence

ODD = [*"()[]{}*\\\n\t.,;:+-/$'\"…—•\0~^|", "\u202e", "😀", "٣", "²", "1" * 30, "1/1", "x", "and"]


def fuzz(kit, seed, count):
    """Reads that many texts, and gives how many had a part that was played."""
    stream, kit = Random(seed), game(kit)
    examples = [
        each.example.split() for each in kit.reader.grammar.phrases.values() if each.example
    ]
    played = 0
    for _ in range(count):
        words = [word for each in stream.choices(examples, k=stream.randint(1, 3)) for word in each]
        for _ in range(stream.randint(0, 4)):
            at, other = stream.randrange(len(words) + 1), stream.choice(examples)
            words[at : at + stream.randint(0, 2)] = stream.choice(
                [[stream.choice(ODD)], [stream.choice(other)], other[-3:], words[at : at + 3] * 12]
            )
        kind, name = stream.choice(kit.types), stream.choice(["Zed", "a", "(", "Draw", "This"])
        readings = kit.read(stream.choice([" ", " ", " ", ""]).join(words), kind, name)
        played += any(each.played for each in readings)
        for each in readings:
            if each.played:
                (tree,) = each.trees
                assert from_data(kit.reader.grammar, to_data(tree)) == tree, each.text
                assert to_sentence(tree).endswith(".")
            elif each.trees:
                assert "two meanings" in two_meanings(each)[0]
            else:
                assert each.reason
                advice(kit.reader, each, kit.rules.vocabulary.speaker({"type": kind}))
    return played
