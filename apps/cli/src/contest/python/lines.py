#!/usr/bin/env python3
"""Exits with 42 if stdin is a valid input, byte for byte. Otherwise says why not, and exits with 43."""
import math
import re
import sys

ANY_LENGTH = (0, math.inf)

*lines, unfinished = sys.stdin.buffer.read().decode("utf-8", "surrogateescape").split("\n")
lines_read = 0


def require(condition, rule):
    if not condition:
        print(f"line {lines_read}: {rule}", file=sys.stderr)
        sys.exit(43)


def require_within(number, span, name):
    require(span[0] <= number <= span[1], f"{name} must be from {span[0]} to {span[1]}")


def at_end():
    return lines_read == len(lines)


def read_line():
    global lines_read
    require(not at_end(), "another whole line must follow")
    lines_read += 1
    line = lines[lines_read - 1]
    require(line.isprintable(), "a line must hold only printable characters")
    return line


def read_words():
    line = read_line()
    words = line.split(" ") if line else []
    require(all(words), "there must be one space between values, and none around them")
    return words


def integer(word, span, name):
    require(re.fullmatch("0|-?[1-9][0-9]{0,999}", word), f"{name} must be an integer, plainly written")
    require_within(int(word), span, name)
    return int(word)


def text(word, alphabet, length, name):
    require_within(len(word), length, f"the length of {name}")
    require(alphabet is None or set(word) <= set(alphabet), f"{name} must hold only {alphabet!r}")
    return word
