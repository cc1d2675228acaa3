# Names of games, sides and pieces, shared by messages and pictures.

game-tritium = Tritium
game-tricouleur = Tricouleur
game-trihex = TriHex

side-tritium-1 = White
side-tritium-2 = Black
side-tricouleur-1 = Red
side-tricouleur-2 = Blue
side-trihex-1 = Red
side-trihex-2 = Blue
side-trihex-3 = Gold

word-orange = Orange
word-purple = Purple
word-green = Green
word-flag = Flag
word-rock = Rock
word-paper = Paper
word-scissors = Scissors
word-scout = Scout
word-sentinel = Sentinel
word-titan = Titan
word-empress = Empress
word-pass = Pass

# Beside a word in a menu.
sign-orange = 🟠
sign-purple = 🟣
sign-green = 🟢
sign-flag = 🚩
