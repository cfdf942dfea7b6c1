package script

import "strings"

// IsComment reports whether a token is a comment.
func IsComment(token string) bool {
	return strings.HasPrefix(token, "--") || strings.HasPrefix(token, "/*")
}

// Tokens cuts a text into its words, signs, spaces, comments and quoted parts. Joined, they are the text again.
func Tokens(text string) []string {
	var tokens []string
	for text != "" {
		next := nextToken(text)
		tokens, text = append(tokens, next), text[len(next):]
	}
	return tokens
}
