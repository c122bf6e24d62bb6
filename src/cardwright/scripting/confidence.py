"""How firmly the learned bot prefers its best moves. Scaling it leaves their order alone."""

from array import array
from math import fsum, sqrt

from cardwright.script.bots.network import POLICY_ROW, WIDTH
from cardwright.scripting.weights import rounded

_POLICY = slice(POLICY_ROW * WIDTH, (POLICY_ROW + 1) * WIDTH)


def less_sure(weights: bytes) -> bytes:
    """A bot that is sure of a move never tries the others, and so misses that one has improved."""
    return surer(weights, 0.5)


def as_sure_as(weights: bytes, earlier: bytes) -> bytes:
    """A short training does not win back all that `less_sure` took."""
    now, then = _confidence(weights), _confidence(earlier)
    return rounded(surer(weights, then / now)) if 0 < now < then else weights


def _confidence(weights: bytes) -> float:
    return sqrt(fsum(each * each for each in array("f", weights)[_POLICY]))


def surer(weights: bytes, factor: float) -> bytes:
    floats = array("f", weights)
    floats[_POLICY] = array("f", [each * factor for each in floats[_POLICY]])
    return floats.tobytes()
