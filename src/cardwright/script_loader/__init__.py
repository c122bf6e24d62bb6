"""A game's rules script as `Rules`, `Table` and `State`.

`outline_reading` reads what the script declares, and `features` finds which of the library it can
use. `generated_code` writes the code that joins the two, and `linking` hands all to the compiler.
"""
