def read_case():
    cells = [integer(word, (1, 100000), "a cell") for word in read_words()]
    require_within(len(cells) - 2, (1, 50), "the number of holes")
    require(len(set(cells)) == len(cells), "the cells must differ")
