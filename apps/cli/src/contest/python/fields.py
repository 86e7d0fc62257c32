def read_value(name, levels, lengths, span, alphabet):
    """A list follows its length. Numbers and characters share a line; strings and lists do not."""
    if not levels:
        line = read_line()
        return integer(line, span, name) if span else text(line, alphabet, (1, 1), name)
    if levels[0] == "string":
        return text(read_line(), alphabet, lengths[0], name)
    count = integer(read_line(), lengths[0], f"the length of {name}")
    item = f"an item of {name}"
    if len(levels) > 1:
        return [read_value(item, levels[1:], lengths[1:], span, alphabet) for _ in range(count)]
    if span:
        items = [integer(word, span, item) for word in read_words()]
    else:
        line = read_line()
        items = [text(character, alphabet, (1, 1), item) for character in line[::2]]
        require(" ".join(items) == line, "there must be one space between characters")
    require(len(items) == count, f"{name} must have {count} items")
    return items


def read_field(name, levels, length=ANY_LENGTH, inner_length=ANY_LENGTH, span=None, alphabet=None,
               rectangular=False, distinct=False):
    """A field with a span holds numbers, and any other holds characters."""
    value = read_value(name, levels, [length, inner_length], span, alphabet)
    if rectangular:
        require(len(set(map(len, value))) <= 1, f"the items of {name} must be equally long")
    if distinct:
        require(len(set(map(repr, value))) == len(value), f"the items of {name} must differ")
    return value
