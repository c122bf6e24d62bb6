# How this game is printed. An option on the command line wins over a line here.
paper: [a4, letter]       # `build` makes both; `print` takes the first

# mode: fronts            # or duplex, or gutterfold
# flip: long              # the edge that your printer turns a sheet on
# theme: colour           # or low-ink
# back_offset: 0mm, 0mm   # read it from `cardwright calibrate`
