# The look hands its colours to the types in this order. These lines give them the desert's.
colours:
  blue: "#a8650f"    # treasures, and the backs
  red: "#1c6b62"     # victory cards
  green: "#3b3a78"   # actions
