// Package script reads SQL files, splits them into statements and points errors at a file and line.
package script

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/jackc/pgx/v5/pgconn"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"strata/sql/pg/pgerror"
)

// File is the text of one .sql file.
type File struct {
	Path string
	Body string
}

// ReadDir reads the .sql files under dir: a folder's own files first, then its folders, each by name.
// Hidden files are passed over, and a missing folder has no files.
func ReadDir(fsys fs.FS, dir string) ([]File, error) {
	entries, err := fs.ReadDir(fsys, dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var files, deeper []File
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		if strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		info, err := fs.Stat(fsys, name) // follows links
		if err != nil {
			return nil, err
		}
		if info.IsDir() {
			more, err := ReadDir(fsys, name)
			if err != nil {
				return nil, err
			}
			deeper = append(deeper, more...)
		} else if strings.EqualFold(path.Ext(name), ".sql") {
			file, err := Read(fsys, name)
			if err != nil {
				return nil, err
			}
			files = append(files, file)
		}
	}
	return slices.Concat(files, deeper), nil
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Read reads one file. A byte-order mark and Windows line ends make no difference.
func Read(fsys fs.FS, name string) (File, error) {
	data, err := fs.ReadFile(fsys, name)
	if err != nil {
		return File{}, err
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0 {
		return File{}, fmt.Errorf("%s is not UTF-8 text; save it as UTF-8", name)
	}
	return File{name, lineEnds.Replace(string(data))}, nil
}

// Error is a failure at a line of a file.
type Error struct {
	Path string
	Line int
	Err  error
}

func (e *Error) Error() string {
	return fmt.Sprintf("%s:%d: %s", e.Path, e.Line, pgerror.Describe(e.Err))
}

func (e *Error) Unwrap() error { return e.Err }

// Locate points an error of the statement at the line that PostgreSQL blames, or else at the statement's first.
func (s Statement) Locate(path string, err error) *Error {
	located := &Error{path, s.Line, err}
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	if !ok {
		return located
	}
	text, position := s.Text, pgErr.Position
	if position == 0 {
		text, position = pgErr.InternalQuery, pgErr.InternalPosition
	}
	if position <= 0 {
		return located
	}
	// The position counts characters, from 1.
	characters := []rune(text)
	upToError := string(characters[:min(int(position)-1, len(characters))])
	if before, _, found := strings.Cut(s.Text, text); found {
		located.Line += strings.Count(before+upToError, "\n")
	} else if start := strings.Index(text, s.Text); start >= 0 && start <= len(upToError) {
		// The statement was run inside another, as a model's query is.
		located.Line += min(strings.Count(upToError[start:], "\n"), strings.Count(s.Text, "\n"))
	}
	return located
}
