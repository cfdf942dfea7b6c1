package feed

import "unicode/utf8"

// plainValue returns the length of the valid JSON that starts in, if that is a word, a number
// without an exponent or a string without escapes. Otherwise it returns zero.
func plainValue(in []byte) int {
	if len(in) == 0 {
		return 0
	}
	switch in[0] {
	case '"':
		return plainString(in)
	case 't', 'f', 'n':
		return plainWord(in)
	}
	return plainNumber(in)
}

func plainString(in []byte) int {
	var allBits byte // It stays below utf8.RuneSelf for ASCII, which is spared the check of its encoding.
	for i, c := range in[1:] {
		switch {
		case c == '"' && (allBits < utf8.RuneSelf || utf8.Valid(in[:i+1])):
			return i + len(`""`)
		case c < ' ' || c == '\\' || c == '"':
			return 0
		}
		allBits |= c
	}
	return 0
}

func plainWord(in []byte) int {
	for _, word := range [...]string{"false", "true", "null"} {
		if len(in) >= len(word) && string(in[:len(word)]) == word {
			return len(word)
		}
	}
	return 0
}

func plainNumber(in []byte) int {
	start := 0
	if in[0] == '-' {
		start = 1
	}
	end := digitsEnd(in, start)
	if end == start || in[start] == '0' && end > start+1 { // JSON allows no leading zero.
		return 0
	}
	if end == len(in) || in[end] != '.' {
		return end
	}
	if fractionEnd := digitsEnd(in, end+1); fractionEnd > end+1 {
		return fractionEnd
	}
	return 0
}

func digitsEnd(in []byte, at int) int {
	for at < len(in) && '0' <= in[at] && in[at] <= '9' {
		at++
	}
	return at
}
