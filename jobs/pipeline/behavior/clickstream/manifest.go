package clickstream

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Stated is what the sender's manifest says of a file. What it leaves out is not checked.
type Stated struct {
	Size   *int64 `json:"size,omitempty"`
	Rows   *int64 `json:"rows,omitempty"`
	SHA256 string `json:"sha256,omitempty"`
}

func (s Stated) check(size, rows int64, hash string) error {
	switch {
	case s.Size != nil && *s.Size != size:
		return fmt.Errorf("its size is %d bytes, but the manifest states %d", size, *s.Size)
	case s.Rows != nil && *s.Rows != rows:
		return fmt.Errorf("it has %d rows besides any header and blank lines, but the manifest states %d", rows, *s.Rows)
	case s.SHA256 != "" && !strings.EqualFold(s.SHA256, hash):
		return fmt.Errorf("its SHA-256 hash is %s, but the manifest states %s", hash, s.SHA256)
	}
	return nil
}

// entry is a file in a JSON manifest. The second names are those of ods.ods_behavior_file.
type entry struct {
	Stated
	Name      string  `json:"name"`
	File      string  `json:"file"`
	FileName  string  `json:"file_name"`
	SizeBytes *int64  `json:"size_bytes"`
	RowsRead  *int64  `json:"rows_read"`
	RowCount  *int64  `json:"row_count"`
	Files     []entry `json:"files"`
}

var checksumLine = regexp.MustCompile(`(?m)^([0-9a-fA-F]{64})(?:[ \t]+\*?(.*?))?\r?$`)

// ReadManifest returns the files at paths, each with what the manifest states of it.
// The manifest is JSON, or the output of sha256sum.
func ReadManifest(manifest string, paths []string) ([]File, error) {
	entries, err := readEntries(manifest)
	if err != nil {
		return nil, fmt.Errorf(`the manifest %s: %w; write [{"file": "a.csv", "size": 1234, "rows": 56, "sha256": "..."}], or use sha256sum`, manifest, err)
	}
	files := make([]File, len(paths))
	for i, file := range paths {
		e, err := entryFor(entries, file, len(paths) == 1)
		if err != nil {
			return nil, fmt.Errorf("the manifest %s %w", manifest, err)
		}
		files[i] = File{file, Stated{cmp.Or(e.Size, e.SizeBytes), cmp.Or(e.Rows, e.RowsRead, e.RowCount), e.SHA256}}
		if files[i].Stated == (Stated{}) {
			return nil, fmt.Errorf("the manifest %s states no size, rows or sha256 for %s", manifest, file)
		}
	}
	return files, nil
}

// entryFor matches by the file's own name, and among namesakes by their folders too.
func entryFor(entries []entry, file string, isAlone bool) (entry, error) {
	name := func(e entry) string {
		return path.Clean(strings.ReplaceAll(cmp.Or(e.File, e.Name, e.FileName), `\`, "/"))
	}
	matches := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool {
		return path.Base(name(e)) != filepath.Base(file) && (name(e) != "." || !isAlone)
	})
	if len(matches) > 1 {
		matches = slices.DeleteFunc(matches, func(e entry) bool { return !strings.HasSuffix("/"+filepath.ToSlash(file), path.Join("/", name(e))) })
	}
	if len(matches) != 1 {
		return entry{}, fmt.Errorf("must list %s exactly once", file)
	}
	return matches[0], nil
}

func readEntries(manifest string) (entries []entry, err error) {
	file, err := os.Open(manifest) //nolint:gosec // the user named it
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(transform.NewReader(io.LimitReader(file, 16<<20), unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return nil, err
	}
	switch trimmed := strings.TrimSpace(string(text)); {
	case strings.HasPrefix(trimmed, "["):
		err = json.Unmarshal(text, &entries)
	case strings.HasPrefix(trimmed, "{"):
		entries = make([]entry, 1)
		if err = json.Unmarshal(text, &entries[0]); entries[0].Files != nil {
			entries = entries[0].Files
		}
	default:
		for _, match := range checksumLine.FindAllStringSubmatch(trimmed, -1) {
			entries = append(entries, entry{Stated: Stated{SHA256: match[1]}, File: match[2]})
		}
	}
	if err == nil && len(entries) == 0 {
		err = errors.New("it lists no file")
	}
	return entries, err
}
