# Noms des jeux, des camps et des pièces, communs aux messages et aux images.

game-tritium = Tritium
game-tricouleur = Tricouleur
game-trihex = TriHex

side-tritium-1 = Blanc
side-tritium-2 = Noir
side-tricouleur-1 = Rouge
side-tricouleur-2 = Bleu
side-trihex-1 = Rouge
side-trihex-2 = Bleu
side-trihex-3 = Or

word-orange = Orange
word-purple = Violet
word-green = Vert
word-flag = Drapeau
word-rock = Pierre
word-paper = Papier
word-scissors = Ciseaux
word-scout = Éclaireur
word-sentinel = Sentinelle
word-titan = Titan
word-empress = Impératrice
word-pass = Passe

# À côté d’un mot dans un menu.
sign-orange = 🟠
sign-purple = 🟣
sign-green = 🟢
sign-flag = 🚩
