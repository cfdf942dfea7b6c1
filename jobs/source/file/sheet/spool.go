package sheet

import (
	"errors"
	"io"
	"math"
	"os"
)

// spool keeps what has come from a pipe in a temporary file, so that it can be read again.
type spool struct {
	pipe io.Reader
	file *os.File
	size int64
}

func newSpool(pipe io.Reader) (*spool, error) {
	file, err := os.CreateTemp("", "strata-import-")
	return &spool{pipe: pipe, file: file}, err
}

func (s *spool) ReadAt(p []byte, offset int64) (int, error) {
	if missing := offset + int64(len(p)) - s.size; missing > 0 {
		n, err := io.CopyN(s.file, s.pipe, missing)
		if s.size += n; err != nil && !errors.Is(err, io.EOF) {
			return 0, err
		}
	}
	return s.file.ReadAt(p, offset)
}

func (s *spool) Close() error { return errors.Join(s.file.Close(), os.Remove(s.file.Name())) }

func canSeek(r io.Reader) bool {
	seeker, ok := r.(io.Seeker)
	if !ok {
		return false
	}
	_, err := seeker.Seek(0, io.SeekCurrent)
	return err == nil
}

func fromStart(file io.ReaderAt) io.Reader { return io.NewSectionReader(file, 0, math.MaxInt64) }
