import type { Parameter } from '../target';
import { spell, TYPE_NAMES } from '../types';

/** An expression that reads a value of a Go type from the request. */
function readOf(type: string): string {
  if (type === 'string') return `string(${readOf('[]byte')})`;
  if (!type.startsWith('[]')) return `${type}(puzzlesNext())`;
  const fill = `for at := range list { list[at] = ${readOf(type.slice('[]'.length))} }`;
  return `func() ${type} { list := make(${type}, puzzlesNext()); ${fill}; return list }()`;
}

/** The judge's Go has `min` and `max` built in. This gives those `wanted` to Go 1.18 to 1.20. */
export function olderGo(wanted: readonly string[]): string {
  const functions = wanted.map(
    (name) => `
func ${name}[T puzzlesOrdered](best T, rest ...T) T {
	for _, value := range rest {
		if value ${name === 'min' ? '<' : '>'} best {
			best = value
		}
	}
	return best
}
`,
  );
  return `//go:build go1.18 && !go1.21

package main

type puzzlesOrdered interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~float64 | ~string
}
${functions.join('')}`;
}

/** It shares a package with the user's code, so every name that it declares has a prefix. */
export function goDriver(functionName: string, parameters: readonly Parameter[]): string {
  const values = parameters.map(({ type }) => readOf(spell(type, TYPE_NAMES.go)));
  return String.raw`package main

import (
	puzzlesBufio "bufio"
	puzzlesFmt "fmt"
	puzzlesOs "os"
	puzzlesRegexp "regexp"
	puzzlesDebug "runtime/debug"
	puzzlesStrings "strings"
)

var puzzlesRequest *puzzlesStrings.Reader

func puzzlesNext() (value int64) {
	puzzlesFmt.Fscan(puzzlesRequest, &value)
	return
}

func puzzlesCall() (reply string) {
	defer func() {
		if thrown := recover(); thrown != nil {
			place := puzzlesRegexp.MustCompile("solution.go:[0-9]+").Find(puzzlesDebug.Stack())
			reply = puzzlesFmt.Sprintf("!panic: %v (%s)", thrown, place)
		}
	}()
	return puzzlesFmt.Sprint(int64(${functionName}(${values.join(', ')})))
}

func main() {
	puzzlesDebug.SetMaxStack(256 << 20)
	pipe, _ := puzzlesOs.Open(puzzlesOs.Args[1])
	replies, _ := puzzlesOs.OpenFile(puzzlesOs.Args[2], puzzlesOs.O_WRONLY, 0)
	requests := puzzlesBufio.NewReader(pipe)
	for reply := "ready"; ; reply = puzzlesCall() {
		replies.WriteString(puzzlesStrings.ReplaceAll(reply, "\n", " ") + "\n")
		line, failure := requests.ReadString('\n')
		if failure != nil {
			return
		}
		puzzlesRequest = puzzlesStrings.NewReader(line)
	}
}
`;
}
