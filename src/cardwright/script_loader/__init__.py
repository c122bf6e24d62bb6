"""A game's rules script as `Rules`, `Table` and `State`.

`outline` reads what the script declares, `features` finds which of the library it can use, `glue`
writes the code that joins the two, and `linking` hands all that to the compiler.
"""
