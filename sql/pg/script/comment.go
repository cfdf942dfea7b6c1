package script

import "strings"

// CommentLine is one line of a comment, without the comment's marks and the space around it.
type CommentLine struct {
	Text string
	Line int
}

// LeadingComment returns the lines of the comments that come before anything else in a file.
func LeadingComment(body string) (lines []CommentLine) {
	for at, line := 0, 1; at < len(body); {
		token := nextToken(body[at:])
		switch {
		case strings.HasPrefix(token, "--"):
			lines = append(lines, CommentLine{strings.TrimSpace(strings.TrimLeft(token, "-")), line})
		case strings.HasPrefix(token, "/*") && strings.HasSuffix(token[2:], "*/"):
			for i, text := range strings.Split(token[2:len(token)-2], "\n") {
				// Many start each line of a block with a star.
				text = strings.TrimLeft(strings.TrimSpace(text), "*")
				lines = append(lines, CommentLine{strings.TrimSpace(text), line + i})
			}
		case strings.TrimSpace(token) != "":
			return lines
		}
		at, line = at+len(token), line+strings.Count(token, "\n")
	}
	return lines
}
