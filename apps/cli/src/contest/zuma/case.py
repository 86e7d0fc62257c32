def read_case():
    words = read_words()
    require(len(words) == 2, "a case must be a board and a hand")
    board = text(words[0], "RYBGW", (1, 16), "the board")
    text(words[1], "RYBGW", (1, 5), "the hand")
    require(not re.search(r"(.)\1\1", board), "the board must have no run of three")
