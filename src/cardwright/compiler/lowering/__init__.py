"""Checks a function's types and writes its instructions, in one walk over its syntax tree.

Each file has a class that extends the one before with a part of the language:

    builder, values, operators, variables, calls, members, loops, formatting, builtins, methods,
    expressions, statements

`statements.lower` is the way in.
"""
