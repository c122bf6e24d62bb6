"""The protocol by which a script or a plug-in is played: rules, table, state, dice, journal."""
