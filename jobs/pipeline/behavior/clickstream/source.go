package clickstream

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"hash"
	"io"
	"os"
	"sync/atomic"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const longestLine = 1 << 20

// source gives a file's lines, and measures the file as they are read.
type source struct {
	lines *bufio.Scanner
	// isUnterminated is set on a last line with no line break.
	isUnterminated bool

	file          io.Reader
	size          int64
	progress      *atomic.Int64
	hash, content hash.Hash
}

func newSource(file io.Reader, progress *atomic.Int64) (*source, error) {
	s := &source{file: file, progress: progress, hash: sha256.New()}
	s.content = s.hash
	buffered := bufio.NewReaderSize(s, 1<<16)
	var text io.Reader = buffered
	switch magic, _ := buffered.Peek(4); { // A failed read fails again below.
	case bytes.HasPrefix(magic, []byte("\x1f\x8b")):
		unpacked, err := gzip.NewReader(buffered)
		if err != nil {
			return nil, err
		}
		s.content = sha256.New()
		text = io.TeeReader(unpacked, s.content)
	case bytes.Equal(magic, []byte("PK\x03\x04")):
		return nil, errors.New("it is a zip archive or a workbook: unpack it, or save it as CSV")
	}
	s.lines = bufio.NewScanner(transform.NewReader(text, unicode.BOMOverride(transform.Nop)))
	s.lines.Buffer(make([]byte, 1<<16), longestLine)
	s.lines.Split(s.splitLine)
	return s, nil
}

func (s *source) Read(p []byte) (int, error) {
	n, err := s.file.Read(p)
	s.hash.Write(p[:n])
	s.size += int64(n)
	s.progress.Add(int64(n))
	return n, err
}

// splitLine ends a line at LF, CRLF or CR.
func (s *source) splitLine(data []byte, atEOF bool) (advance int, line []byte, err error) {
	for i, c := range data {
		switch {
		case c > '\r':
		case c == '\r' && i+1 == len(data) && !atEOF:
			return 0, nil, nil
		case c == '\r' && i+1 < len(data) && data[i+1] == '\n':
			return i + 2, data[:i], nil
		case c == '\r' || c == '\n':
			return i + 1, data[:i], nil
		}
	}
	if atEOF && len(data) > 0 {
		s.isUnterminated = true
		return len(data), data, nil
	}
	return 0, nil, nil
}

// err says why the lines ended early, if they did.
func (s *source) err() error {
	switch err := s.lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return errors.New("it has a line of over 1 MB, so it is not CSV")
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the gzip data is cut off: copy or download it again")
	default:
		return err
	}
}

func digest(h hash.Hash) string { return hex.EncodeToString(h.Sum(nil)) }

func hashOf(r io.Reader) (string, error) {
	h := sha256.New()
	_, err := io.Copy(h, r)
	return digest(h), err
}

// HashFile returns a file's SHA-256, as its manifest row has it.
func HashFile(path string) (string, error) {
	file, err := os.Open(path) //nolint:gosec // the user named it
	if err != nil {
		return "", err
	}
	defer file.Close()
	return hashOf(file)
}
