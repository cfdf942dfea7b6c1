package feed

import (
	"fmt"
	"os"
)

const (
	// spoolMemory is how much of a fetch is held in memory. Ten fetches may run at once.
	spoolMemory = 512 << 10
	readAhead   = 256 << 10
)

// spool holds records until the database says which of them it needs.
// What exceeds spoolMemory goes to a temporary file.
type spool struct {
	tail    []byte // All that follows the file.
	file    *os.File
	flushed int64

	// cache serves the many small reads, which mostly follow each other.
	cache   []byte
	cacheAt int64
}

func (s *spool) size() int64 { return s.flushed + int64(len(s.tail)) }

// overflow moves the tail to the file if it has grown too long.
func (s *spool) overflow() (err error) {
	if len(s.tail) < spoolMemory {
		return nil
	}
	if s.file == nil {
		if s.file, err = os.CreateTemp("", "strata-spool-"); err == nil {
			_ = os.Remove(s.file.Name()) // So that nothing is left if the process is killed.
		}
	}
	if err == nil {
		_, err = s.file.Write(s.tail)
	}
	if err != nil {
		return fmt.Errorf("spooling records (TMPDIR chooses the folder): %w", err)
	}
	s.flushed, s.tail = s.size(), s.tail[:0]
	return nil
}

// read returns bytes that are valid until the next call.
func (s *spool) read(at int64, size int) ([]byte, error) {
	if at >= s.flushed {
		return s.tail[at-s.flushed:][:size], nil
	}
	if at < s.cacheAt || at+int64(size) > s.cacheAt+int64(len(s.cache)) {
		if cap(s.cache) < size {
			s.cache = make([]byte, max(size, readAhead))
		}
		n, err := s.file.ReadAt(s.cache[:cap(s.cache)], at)
		if n < size {
			return nil, fmt.Errorf("reading spooled records: %w", err)
		}
		s.cache, s.cacheAt = s.cache[:n], at
	}
	return s.cache[at-s.cacheAt:][:size], nil
}

func (s *spool) close() {
	if s.file != nil {
		_ = s.file.Close()
		_ = os.Remove(s.file.Name())
	}
	*s = spool{}
}
