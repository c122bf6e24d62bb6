"""Every limit on a script. They keep any script to seconds, and to a fixed amount of memory."""

# When it is read
SOURCE_BYTES = 500_000
NESTING = 80
FIELDS = 1_000  # of one class or enum, and the values that one paused call keeps
TYPE_PARTS = 200
TYPE_DEPTH = 10  # of the arguments of a generic function
INSTANCES = 10_000  # functions, counting a generic one once for each set of argument types
FUNCTION_INSTRUCTIONS = 20_000
WORK = 300_000  # expressions read and instructions written, in all
INFERENCE_PASSES = 20
INLINE_DEPTH = 4
INLINE_NODES = 40
PROBLEMS = 50

# When it runs
LARGEST_INT = 2**31 - 1  # and the smallest is its negative, which leaves a number to mean None
LIST_ITEMS = 100_000
TEXT_BYTES = 1_000_000
CALL_DEPTH = 200
STEPS = 20_000_000
STEP_INSTRUCTIONS = 1_000  # in a user's function that is longer, a step counts more than once
HEAP_BYTES = 32 << 20
CONSTANT_BYTES = 32 << 20  # with the host's kept data
UNTIDY_BYTES = 768 << 10
NUMBERS = 4_000_000  # of input, and of output
