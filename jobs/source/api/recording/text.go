package recording

import (
	"bufio"
	"bytes"
	"fmt"
	"os"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"strata/jobs/source/api/feed"
)

// maxValueBytes bounds what is read in one piece: a record, or a reply whose list is not at the endpoint's path.
const maxValueBytes = 64 << 20

type tooLargeError struct{ start int64 }

func (e tooLargeError) Error() string {
	return fmt.Sprintf("the value after byte %d is over %d MB: save it as several pages or files",
		e.start, maxValueBytes>>20)
}

// text is a file's JSON, past any byte-order mark, and its decoder.
type text struct {
	decoder *jsontext.Decoder
	file    *os.File
	unread  *bufio.Reader
	// given counts the bytes that went to the decoder, and skipped those that went past it.
	given, skipped int64
}

func open(path string) (*text, error) {
	file, err := os.Open(path)
	decoded := transform.NewReader(bufio.NewReaderSize(file, 64<<10), unicode.BOMOverride(transform.Nop))
	t := &text{file: file, unread: bufio.NewReaderSize(decoded, 4*feed.MaxShapeBytes)}
	t.decoder = feed.NewDecoder(t)
	return t, err
}

func (t *text) close() { _ = t.file.Close() }

// offset is where in the text the decoder is.
func (t *text) offset() int64 { return t.decoder.InputOffset() + t.skipped }

// Read stops after each closing brace, so that a decoder which has read an object holds nothing beyond it.
// It fails before the decoder holds more than maxValueBytes.
func (t *text) Read(p []byte) (int, error) {
	if t.given-t.decoder.InputOffset() > maxValueBytes {
		return 0, tooLargeError{t.offset()}
	}
	if _, err := t.unread.Peek(1); err != nil {
		return 0, err
	}
	ahead, _ := t.unread.Peek(min(len(p), t.unread.Buffered()))
	if brace := bytes.IndexByte(ahead, '}'); brace >= 0 {
		ahead = ahead[:brace+1]
	}
	t.given += int64(len(ahead))
	return t.unread.Discard(copy(p, ahead))
}

// skipElements offers take what follows the list element that the decoder has read, for as long as
// it returns the size of another element. The decoder goes on after the last of those.
func (t *text) skipElements(take func(ahead []byte) (int, error)) error {
	if len(t.decoder.UnreadBuffer()) > 0 {
		return nil
	}
	for {
		if t.unread.Buffered() < feed.MaxShapeBytes {
			_, _ = t.unread.Peek(t.unread.Size()) // The decoder will meet the error again.
		}
		ahead, _ := t.unread.Peek(t.unread.Buffered())
		element, isNext := bytes.CutPrefix(ahead, []byte(","))
		if !isNext {
			return nil
		}
		element = bytes.TrimLeft(element, " \t\r\n")
		size, err := take(element)
		if size == 0 || err != nil {
			return err
		}
		size, _ = t.unread.Discard(len(ahead) - len(element) + size)
		t.skipped += int64(size)
	}
}
